#pragma once

#include <QSet>
#include <QToolButton>

namespace prdesk {

class ReviewSession;

/// In the top bar: how many writes wait outside batches, or need attention. Hidden while there are none.
class OutboxIndicator : public QToolButton
{
    Q_OBJECT

public:
    explicit OutboxIndicator(ReviewSession &session, QWidget *parent = nullptr);

private:
    void follow();

    ReviewSession &m_session;
    QSet<qint64> m_troubled; ///< those that have been announced
};

} // namespace prdesk
