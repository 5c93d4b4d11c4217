#pragma once

#include "domain/writes/api.h"

namespace prdesk {

struct PostReply
{
    static constexpr auto storedName = "reply";
    int number = 0;
    QString thread;
    QString text;

    void fields(auto &&field)
    {
        field("number", number);
        field("thread", thread);
        field("text", text);
    }
    QString description() const;
    Result<WritePlan> plan(WriteApi &github, const EarlierAttempt &earlier) const;
    QList<Write> inverse(const QStringList &) const { return {}; }
    bool operator==(const PostReply &) const = default;
};

struct PostComment
{
    static constexpr auto storedName = "comment";
    int number = 0;
    QString text;
    bool retractable = false; ///< undo deletes it
    QString commit;           ///< if given, it stands back once the head is another

    void fields(auto &&field)
    {
        field("number", number);
        field("text", text);
        field("retractable", retractable);
        field("commit", commit);
    }
    QString description() const;
    Result<WritePlan> plan(WriteApi &github, const EarlierAttempt &earlier) const;
    QList<Write> inverse(const QStringList &before) const;
    bool operator==(const PostComment &) const = default;
};

/// Deletes the viewer's first comment with this text.
struct DeleteComment
{
    static constexpr auto storedName = "delete-comment";
    int number = 0;
    QString text;
    QStringList except; ///< the ids of earlier ones with the same words

    void fields(auto &&field)
    {
        field("number", number);
        field("text", text);
        field("except", except);
    }
    QString description() const;
    Result<WritePlan> plan(WriteApi &github, const EarlierAttempt &earlier) const;
    QList<Write> inverse(const QStringList &) const { return {}; }
    bool operator==(const DeleteComment &) const = default;
};

/// `posts` are those in the place where this one would stand. The user may well have written the same words before,
/// so only one that is new since the earlier attempt is taken for it.
WritePlan planPost(const WriteApi &github, const QList<Comment> &posts, const QString &text,
                   const EarlierAttempt &earlier, WritePlan::Send send);

} // namespace prdesk
