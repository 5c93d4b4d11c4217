#pragma once

#include "domain/linecomment.h"
#include "kit/panels.h"

namespace prdesk {

class Composer;
class PillRow;
class ReviewSession;

/// A comment that waits for its review, or its editor.
class PendingCard : public Card
{
    Q_OBJECT

public:
    PendingCard(ReviewSession &session, const PendingComment &comment, QWidget *parent = nullptr);

    /// The same comment, as it is now.
    void showComment(const PendingComment &comment);
    void startEditing();

signals:
    /// It no longer needs the focus.
    void finished();

private:
    void showState();
    void aimComposer();
    void stopEditing();
    void remove();

    ReviewSession &m_session;
    PendingComment m_comment;
    TextLabel *m_place;
    PillRow *m_pills;
    QPushButton *m_edit;
    QPushButton *m_remove;
    QVBoxLayout *m_text;
    Composer *m_composer = nullptr; ///< only while it is edited
};

} // namespace prdesk
