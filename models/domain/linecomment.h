#pragma once

#include <QStringList>

namespace prdesk {

/// Lines of one side of a file's diff, by their numbers in the file.
struct LineSpan
{
    QString path;
    int line = 0;      ///< the last
    int startLine = 0; ///< 0 for one line
    bool onOldSide = false;

    int first() const { return startLine > 0 ? startLine : line; }
    /// "ops/abs.cc:3-5"
    QString text() const;
    bool operator==(const LineSpan &) const = default;
};

/// What some lines said, by which they are found again after a push.
struct QuotedCode
{
    QStringList lines;
    QStringList above; ///< nearest first
    QStringList below;

    bool operator==(const QuotedCode &) const = default;
};

struct LineComment
{
    LineSpan at;
    QString body;
    QuotedCode code; ///< empty if it was not written on a diff

    bool operator==(const LineComment &) const = default;
};

/// A comment that is kept on this computer until its review is sent. Its body is empty until it is added to that.
struct PendingComment : LineComment
{
    QString id; ///< also the place of its draft
    int number = 0;
    QString commit;    ///< the head whose diff its line numbers belong to
    QString draft;     ///< typed, and not added yet
    bool lost = false; ///< its lines are no longer in the diff, so its writer must say where it goes

    bool isDraft() const { return body.isEmpty(); }
    bool hasUnsavedEdit() const { return !isDraft() && !draft.isEmpty() && draft != body; }
    const QString &text() const { return isDraft() ? draft : body; }
    bool operator==(const PendingComment &) const = default;
};

} // namespace prdesk
