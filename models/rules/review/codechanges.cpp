#include "rules/review/codechanges.h"

#include "rules/diff/patch.h"

#include <algorithm>

namespace prdesk {
namespace {

const FileChange *changeOfPath(const QList<FileChange> &changes, const QString &path)
{
    const auto found = std::ranges::find_if(
        changes, [&path](const FileChange &change) { return change.path == path || change.previousPath == path; });
    return found == changes.end() ? nullptr : &*found;
}

QList<Commit>::const_iterator firstCommitAfter(const PullRequest &pull, const ReviewThread &thread)
{
    if (thread.originalCommit.isEmpty()) {
        const QDateTime opened = thread.comments.value(0).at;
        return std::ranges::find_if(pull.commits, [&opened](const Commit &commit) { return commit.at > opened; });
    }
    // After a force-push every commit is new and repeats the old changes, so only `outdated` can tell.
    const auto original = std::ranges::find(pull.commits, thread.originalCommit, &Commit::oid);
    return original == pull.commits.end() ? original : original + 1;
}

} // namespace

CodeChange changeOfLines(const PullRequest &pull, const ReviewThread &thread)
{
    if (thread.outdated || thread.onOldSide)
        return {thread.outdated};
    CodeChange result;
    LineRange lines{thread.originalStartLine > 0 ? thread.originalStartLine : thread.originalLine, thread.originalLine};
    for (auto commit = firstCommitAfter(pull, thread); commit != pull.commits.end(); ++commit) {
        if (commit->merge)
            continue;
        if (!commit->changes) {
            result.unread << commit->oid;
        } else if (const FileChange *change = changeOfPath(*commit->changes, thread.path)) {
            const std::optional<LineRange> moved = linesAfter(change->patch, lines);
            if (!moved || thread.originalLine == 0 || change->status == u"removed")
                return {true};
            lines = *moved;
        }
    }
    return result;
}

CodeChange changeOfFile(const PullRequest &pull, const ReviewThread *thread, const QDateTime &after,
                        const QDateTime &until)
{
    CodeChange result;
    for (const Commit &commit : pull.commits) {
        if (commit.merge || commit.at <= after || commit.at > until)
            continue;
        if (!thread || (commit.changes ? changeOfPath(*commit.changes, thread->path) != nullptr : thread->outdated))
            return {true};
        if (!commit.changes)
            result.unread << commit.oid;
    }
    return result;
}

} // namespace prdesk
