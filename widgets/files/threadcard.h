#pragma once

#include "domain/pulldetail.h"
#include "kit/panels.h"

class QToolButton;

namespace prdesk {

class CommentList;
class Composer;
class HunkView;
class PillRow;
class ReviewSession;

/// A review thread at its lines. One that is closed takes a single line until it is opened.
class ThreadCard : public Card
{
    Q_OBJECT

public:
    ThreadCard(ReviewSession &session, const DetailPtr &detail, const QString &id, QWidget *parent = nullptr);

    /// It must hold the thread.
    void showDetail(const DetailPtr &detail);
    /// Opens a closed thread, or else starts a reply.
    void activate();
    void startReply();
    void toggleResolved();

signals:
    /// It no longer needs the focus.
    void finished();

private:
    void addPart(QWidget *part);
    void refresh();
    void showComposer(const Discussion &discussion, const ReviewThread &thread);
    void endReply();

    ReviewSession &m_session;
    DetailPtr m_detail;
    QString m_id;
    std::optional<bool> m_unfolded; ///< as the reader has chosen
    bool m_replying = false;
    QToolButton *m_fold;
    PillRow *m_pills;
    TextLabel *m_summary;
    QPushButton *m_reply;
    QPushButton *m_resolve;
    HunkView *m_oldCode;
    CommentList *m_comments;
    Composer *m_composer = nullptr; ///< built for the first reply, since cards are built while scrolling
};

} // namespace prdesk
