#pragma once

#include "domain/linecomment.h"
#include "domain/pulldiff.h"

namespace prdesk {

/// Nothing unless the lines are within one hunk, which is where GitHub takes a comment.
std::optional<QuotedCode> quoteCode(const QString &patch, const LineSpan &span);
/// Those that GitHub would not take on a whole diff. A file whose patch it withholds gets the benefit of the doubt.
QList<LineComment> commentsOutside(const QList<LineComment> &comments, const QList<FileChange> &files);
/// The comment at its lines in this diff. It is lost, rather than guessed at, if they changed or cannot be told from
/// others like them.
PendingComment followedInto(const PullDiff &diff, PendingComment comment);

/// What the viewer's unsubmitted review on GitHub holds: its text, which has no place, and its comments.
QList<LineComment> commentsBegunOnGitHub(const PullRequest &pull);

/// The lines that a thread was started on.
QStringList codeOf(const ReviewThread &thread);
/// A block of code in Markdown, in a fence that no line of it can close.
QString fenced(const QStringList &lines, const QString &info = {});
/// A comment with its place and its lines, for the text of a review.
QString quotedInText(const PendingComment &comment);

} // namespace prdesk
