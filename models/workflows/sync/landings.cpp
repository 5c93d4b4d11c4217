#include "workflows/sync/landings.h"

#include "domain/profile/profile.h"
#include "github/closings.h"
#include "workflows/workspace.h"

namespace prdesk {

Result<void> markLandings(Workspace &workspace, PullBatch &batch, Pace pace, const Task &task)
{
    // The closing and the commit's own date need not be in order.
    constexpr qint64 slackSeconds = 10LL * 60;
    const LandingSettings &settings = workspace.profile().landing;
    if (settings.isEmpty())
        return {};
    QList<PullRequest *> closed;
    QStringList ids;
    for (FetchedPull &fetched : batch.pulls) {
        if (fetched.pull.state == PullState::Closed) {
            closed << &fetched.pull;
            ids << fetched.pull.nodeId;
        }
    }
    PullQueries queries(workspace.github(), task, pace);
    Result<QList<Closing>> closings = fetchClosings(queries, ids);
    PRDESK_TRY(closings);

    // GitHub names no commit where the bot closed the pull request itself.
    QList<qsizetype> unexplained;
    QList<QDateTime> times;
    for (qsizetype index = 0; index < closed.size(); ++index) {
        if (closings->at(index).commits.isEmpty() && !settings.trailers.isEmpty()) {
            unexplained << index;
            times << closed[index]->closedAt.addSecs(slackSeconds);
        }
    }
    const Result<QList<QList<LandedCommit>>> trunks = fetchCommitsUntil(queries, times);
    PRDESK_TRY(trunks);
    for (qsizetype index = 0; index < unexplained.size(); ++index)
        (*closings)[unexplained[index]].commits = trunks->at(index);

    for (qsizetype index = 0; index < closed.size(); ++index)
        markIfLanded(*closed[index], closings->at(index), workspace.repo().fullName(), settings);
    return {};
}

} // namespace prdesk
