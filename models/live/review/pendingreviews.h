#pragma once

#include "domain/linecomment.h"
#include "domain/pulldiff.h"
#include "domain/result.h"
#include "domain/write.h"

#include <QMap>
#include <QObject>

#include <functional>

namespace prdesk {

class Desk;
class Drafts;

/// The comments on lines that wait on this computer for their review, and those still being typed.
class PendingReviews : public QObject
{
    Q_OBJECT

public:
    PendingReviews(Desk &desk, Drafts &drafts, QObject *parent);

    /// Takes in what other windows have done.
    void reload();
    /// Where they were written, oldest first.
    QList<PendingComment> comments(int number) const;
    /// At their lines in this diff. A diff of some commits shows only those that it has the lines of.
    QList<PendingComment> comments(int number, const PullDiff &diff) const;

    /// A blank comment on these lines of the diff at `commit`, or the draft that is there already.
    Result<PendingComment> begin(int number, const QString &commit, const FileChange &file, const LineSpan &span);
    /// Stores its body and its place.
    void save(const PendingComment &comment);
    /// After typing: forgets a draft that changes nothing, and a comment that says nothing.
    void endEdit(const QString &id);
    void remove(const QString &id);

    /// Puts the write in the outbox, in place of these comments.
    void send(const Write &write, const QList<PendingComment> &comments, const std::function<void(bool stored)> &done);
    /// Takes a write out of the outbox, and makes its comments pending again.
    void takeBack(const OutboxEntry &entry);

signals:
    /// Not for each letter that is typed.
    void changed();

private:
    Desk &m_desk;
    Drafts &m_drafts;
    QMap<QString, PendingComment> m_comments;
    QString m_begun; ///< the id of the one blank comment that is listed
    int m_edits = 0;
};

} // namespace prdesk
