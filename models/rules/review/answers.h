#pragma once

#include "domain/pulldetail.h"
#include "domain/result.h"
#include "domain/write.h"

namespace prdesk {

// From what the user wants to say to the writes that say it.

const Discussion *findDiscussion(const PullDetail &detail, const QString &id);
/// Null for a discussion that is not a review thread.
const ReviewThread *findThread(const PullRequest &pull, const QString &id);

/// A reply in the thread; or else a comment that quotes the discussion, which is how it is known to belong there.
Write replyWrite(int number, const Discussion &discussion, const QString &text);
Write resolveWrite(int number, const QString &threadId, bool resolved);
/// Whether the write adds to this discussion, changes a comment of it, or resolves it.
bool isWriteOn(const Write &write, const Discussion &discussion);
/// What the user typed, without the quote that replyWrite put before it.
QString typedText(const Write &write, const Discussion &discussion);

/// Refuses blank text, and more than GitHub takes.
Result<void> checkCommentText(const QString &text);

// Each gives the reason why the user may not, or nothing if they may.
QString whyNotReply(const PullRequest &pull, const Discussion &discussion);
QString whyNotResolve(const ReviewThread &thread);
QString whyNotJudge(const PullRequest &pull, const QString &viewer);

/// A thread whose author says "Done" although its lines are known not to have changed.
bool isDoneWithoutChange(const PullRequest &pull, const Discussion &discussion);
/// Resolves each "Done" whose lines changed, where the user may.
QList<Write> resolveDoneWrites(const PullDetail &detail);

/// The newest in which the viewer read the code: a reply or a lone comment does not displace an earlier review.
std::optional<Review> lastReviewOf(const PullRequest &pull, const QString &viewer);
/// Its commit; empty if there is none.
QString lastReviewedCommit(const PullRequest &pull, const QString &viewer);

/// The start of what a comment says, as one line.
QString excerptOf(const Comment &comment);

} // namespace prdesk
