#pragma once

#include "domain/summary.h"

#include <QObject>
#include <QTimer>

namespace prdesk {

class ReviewSession;

/// Marks what has been looked at as read, and lets the user mark it unread or snooze it.
class Attention : public QObject
{
    Q_OBJECT

public:
    explicit Attention(ReviewSession &session);

    /// These act on the selected pull requests.
    void toggleUnread();
    void chooseSnooze();

private:
    void watchDetail();
    void snooze(const QList<int> &numbers, const QDateTime &until);

    ReviewSession &m_session;
    int m_watched = 0;
    QTimer m_dwell;
};

} // namespace prdesk
