#pragma once

#include "domain/pullrequest.h"
#include "domain/write.h"
#include "kit/pills.h"

#include <QWidget>

class QHBoxLayout;
class QVBoxLayout;

namespace prdesk {

class ReviewSession;

/// Rendered comments one under another, then the writes that have not arrived. Bots and slash commands are folded
/// away, and so is the middle of a very long run.
class CommentList : public QWidget
{
    Q_OBJECT

public:
    explicit CommentList(ReviewSession &session, QWidget *parent = nullptr);

    // Both hold from the next comments that are shown.
    /// Lets the viewer edit and delete their own comments, which are on this pull request.
    void setPull(int number) { m_number = number; }
    /// The lines that suggested changes replace.
    void setCode(const QStringList &code) { m_code = code; }
    /// Comments after `seenAt` are marked as new, and those of `reviews` with their verdict. The same content again
    /// changes nothing.
    void showComments(const QList<Comment> &comments, const QList<OutboxEntry> &unsent = {},
                      const QDateTime &seenAt = {}, const QList<Review> &reviews = {});

signals:
    /// The user wants to reword a write that was refused.
    void editRequested(const prdesk::OutboxEntry &entry);

private:
    void rebuild();
    std::optional<Pill> verdictOf(const Comment &comment) const;
    void addComment(const Comment &comment);
    void addOwnActions(QHBoxLayout *header, QVBoxLayout *block, const Comment &comment);
    void addEditor(QVBoxLayout *block, const Comment &comment);
    void addUnsent(const OutboxEntry &entry);
    QVBoxLayout *addBlock(QLayout *header, const QString &markdown);
    void addUnfolder(const QString &text, const QString &icon, bool &unfolded);

    ReviewSession &m_session;
    QVBoxLayout *m_column;
    int m_number = 0;
    QStringList m_code;
    QString m_edited; ///< the id of the comment whose editor is open
    QList<Comment> m_comments;
    QList<OutboxEntry> m_unsent;
    QList<Review> m_reviews;
    QDateTime m_seenAt;
    bool m_showsNoise = false;
    bool m_showsAll = false;
};

} // namespace prdesk
