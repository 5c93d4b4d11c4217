#pragma once

#include "domain/pulldetail.h"
#include "domain/write.h"

#include <QWidget>

class QPushButton;
class QScrollArea;
class QToolButton;

namespace prdesk {

class CommentList;
class Composer;
class HunkView;
class PillRow;
class ReviewSession;
class TextLabel;

/// One discussion with its evidence and the ways to answer it. With no id, the pull request's top-level comments.
class DiscussionView : public QWidget
{
    Q_OBJECT

public:
    explicit DiscussionView(ReviewSession &session, QWidget *parent = nullptr);

    void showDiscussion(const DetailPtr &detail, const QString &id);
    void startReply();
    void toggleResolved();
    void chooseState();
    /// Only an unclear remark can be handed over.
    void handToAuthor();

signals:
    /// The user is through with typing.
    void replyEnded();
    /// An unclear remark was dismissed or handed over.
    void remarkSorted();

private:
    QWidget *buildBody();
    void refresh();
    void showState(const Discussion &discussion);
    void showCode(const Discussion &discussion);
    void showTopLevel();
    void reword(const OutboxEntry &entry);
    const Discussion *discussion() const;

    ReviewSession &m_session;
    DetailPtr m_detail;
    QString m_id;
    bool m_followsEnd = false; ///< keeps a reply in view while it is being rendered
    PillRow *m_pills;
    TextLabel *m_why;
    QPushButton *m_resolve;
    QPushButton *m_handOver;
    QPushButton *m_state;
    QToolButton *m_browse;
    QScrollArea *m_scroll;
    TextLabel *m_path;
    HunkView *m_hunk;
    CommentList *m_comments;
    Composer *m_composer;
};

} // namespace prdesk
