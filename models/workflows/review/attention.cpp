#include "workflows/review/attention.h"

#include "domain/profile/profile.h"
#include "rules/review/discussions.h"
#include "workflows/marks.h"
#include "workflows/pulls.h"
#include "workflows/workspace.h"

#include <algorithm>

namespace prdesk {
namespace {

/// Gives `edit` the time of each pull request's newest activity, which is by GitHub's clock and not this computer's.
Result<void> editAtLastActivity(Workspace &workspace, const QList<int> &numbers,
                                const std::function<void(PullMarks &, const QDateTime &)> &edit)
{
    QHash<int, QDateTime> times;
    const QString viewer = workspace.repository().viewer;
    for (const int number : numbers) {
        const Result<PullRequest> pull = cachedPull(workspace, number);
        PRDESK_TRY(pull);
        times.insert(number, std::max(pull->createdAt, lastActivity(*pull, viewer, workspace.profile().review)));
    }
    return editMarks(workspace, numbers, [&](int number, PullMarks &marks) { edit(marks, times.value(number)); });
}

} // namespace

Result<void> markRead(Workspace &workspace, const QList<int> &numbers)
{
    return editAtLastActivity(workspace, numbers, [](PullMarks &marks, const QDateTime &time) { marks.seenAt = time; });
}

Result<void> markUnread(Workspace &workspace, const QList<int> &numbers)
{
    return editMarks(workspace, numbers, [](int, PullMarks &marks) { marks.seenAt = {}; });
}

Result<void> snoozePulls(Workspace &workspace, const QList<int> &numbers, const QDateTime &until)
{
    return editAtLastActivity(workspace, numbers, [&until](PullMarks &marks, const QDateTime &time) {
        marks.snooze = {until, time};
    });
}

Result<void> wakePulls(Workspace &workspace, const QList<int> &numbers)
{
    return editMarks(workspace, numbers, [](int, PullMarks &marks) { marks.snooze.reset(); });
}

} // namespace prdesk
