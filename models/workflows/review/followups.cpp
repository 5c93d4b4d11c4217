#include "workflows/review/followups.h"

#include "domain/profile/profile.h"
#include "rules/review/discussions.h"
#include "workflows/marks.h"
#include "workflows/pulls.h"
#include "workflows/workspace.h"

namespace prdesk {

Result<QList<FollowUp>> loadFollowUps(Workspace &workspace, const Task &task)
{
    const Result<QList<SummaryPtr>> rows = loadSummaries(workspace, Which::All, task);
    PRDESK_TRY(rows);
    const Result<QHash<int, PullMarks>> allMarks = loadAllMarks(workspace);
    PRDESK_TRY(allMarks);

    QList<FollowUp> found;
    for (const SummaryPtr &row : *rows) {
        const PullMarks marks = allMarks->value(row->number);
        if (row->state == PullState::Closed || (row->followUps == 0 && marks.ticks.isEmpty()))
            continue;
        PRDESK_TRY(task.proceed());
        const Result<PullRequest> pull = cachedPull(workspace, row->number);
        PRDESK_TRY(pull);
        for (const Discussion &discussion : readDiscussions(*pull, marks, workspace.profile().review)) {
            if (discussion.state != DiscussionState::FollowUp)
                continue;
            found.append({row->number, row->title, row->author, row->state == PullState::Merged, discussion,
                          discussion.tickedOff ? std::optional(marks.ticks[discussion.id]) : std::nullopt});
        }
    }
    return found;
}

Result<void> tickFollowUp(Workspace &workspace, int number, const QString &id, const std::optional<FollowUpTick> &tick)
{
    return editMarks(workspace, {number}, [&](int, PullMarks &marks) {
        if (tick)
            marks.ticks.insert(id, *tick);
        else
            marks.ticks.remove(id);
    });
}

} // namespace prdesk
