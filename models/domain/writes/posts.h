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

struct StartThread
{
    static constexpr auto storedName = "start-thread";
    int number = 0;
    QString path;
    int line = 0;
    bool onOldSide = false;
    QString commit; ///< the head that the user saw
    QString text;

    void fields(auto &&field)
    {
        field("number", number);
        field("path", path);
        field("line", line);
        field("onOldSide", onOldSide);
        field("commit", commit);
        field("text", text);
    }
    QString description() const;
    Result<WritePlan> plan(WriteApi &github, const EarlierAttempt &earlier) const;
    QList<Write> inverse(const QStringList &) const { return {}; }
    bool operator==(const StartThread &) const = default;
};

struct SubmitReview
{
    static constexpr auto storedName = "review";
    int number = 0;
    ReviewState verdict = ReviewState::Commented;
    QString commit; ///< the head that the user saw
    QString text;

    void fields(auto &&field)
    {
        field("number", number);
        field("verdict", verdict);
        field("commit", commit);
        field("text", text);
    }
    QString description() const;
    Result<WritePlan> plan(WriteApi &github, const EarlierAttempt &earlier) const;
    QList<Write> inverse(const QStringList &) const { return {}; }
    bool isVerdict() const { return verdict == ReviewState::Approved; }
    bool operator==(const SubmitReview &) const = default;
};

} // namespace prdesk
