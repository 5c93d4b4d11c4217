#pragma once

#include "domain/linecomment.h"
#include "domain/writes/api.h"

namespace prdesk {

/// One comment on lines, outside any review.
struct StartThread
{
    static constexpr auto storedName = "start-thread";
    int number = 0;
    QString path;
    int line = 0;
    int startLine = 0;
    bool onOldSide = false;
    QString commit; ///< the head that the user saw
    QString text;

    void fields(auto &&field)
    {
        field("number", number);
        field("path", path);
        field("line", line);
        field("startLine", startLine);
        field("onOldSide", onOldSide);
        field("commit", commit);
        field("text", text);
    }
    LineComment comment() const { return {{path, line, startLine, onOldSide}, text}; }
    QString description() const;
    Result<WritePlan> plan(WriteApi &github, const EarlierAttempt &earlier) const;
    QList<Write> inverse(const QStringList &) const { return {}; }
    bool operator==(const StartThread &) const = default;
};

/// A verdict with its comments, published whole or not at all. It also publishes what the user began on GitHub, which
/// allows one unsubmitted review to a person.
struct SubmitReview
{
    static constexpr auto storedName = "review";
    int number = 0;
    ReviewState verdict = ReviewState::Commented;
    QString commit; ///< the head that the user saw
    QString text;
    QList<LineComment> comments;
    bool onlyAtHead = false; ///< once the head is another, it is refused rather than held

    void fields(auto &&field)
    {
        field("number", number);
        field("verdict", verdict);
        field("commit", commit);
        field("text", text);
        field("comments", comments);
        field("onlyAtHead", onlyAtHead);
    }
    QString description() const;
    Result<WritePlan> plan(WriteApi &github, const EarlierAttempt &earlier) const;
    QList<Write> inverse(const QStringList &) const { return {}; }
    bool isVerdict() const { return verdict == ReviewState::Approved; }
    bool operator==(const SubmitReview &) const = default;
};

/// The comments on lines that a write of any kind holds.
QList<LineComment> commentsOf(const Write &write);
/// All that its writer typed: the text, then each of a review's comments under its place.
QString wholeText(const Write &write);
/// For comments that GitHub dropped, or would drop.
Error commentsNotTaken(const QList<LineComment> &comments);

} // namespace prdesk
