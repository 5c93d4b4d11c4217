#include "workflows/ci/health.h"

#include "domain/profile/profile.h"
#include "domain/tr.h"
#include "domain/writes/kinds.h"
#include "rules/ci/checks.h"
#include "rules/ci/reruns.h"
#include "store/ci/baselines.h"
#include "workflows/findings.h"
#include "workflows/outbox/outbox.h"
#include "workflows/pulls.h"
#include "workflows/workspace.h"

#include <QHash>
#include <QSet>

#include <algorithm>

namespace prdesk {

namespace {

Result<QList<PullFindings>> findingsOfOpenPulls(Workspace &workspace, const Task &task)
{
    Result<QList<int>> numbers = ResultStore(workspace.cache()).pullsWithFindings();
    PRDESK_TRY(numbers);
    std::ranges::sort(*numbers);
    QList<PullFindings> pulls;
    for (const int number : std::as_const(*numbers)) {
        PRDESK_TRY(task.proceed());
        const Result<PullRequest> pull = cachedPull(workspace, number);
        if (pull ? pull->state != PullState::Open : pull.error().kind == Error::Kind::NotFound)
            continue;
        PRDESK_TRY(pull);
        const Result<CiFindings> findings = gatherFindings(workspace, *pull, FindingsDepth::Verdicts);
        PRDESK_TRY(findings);
        pulls.append({number, pull->base, pull->baseOid, *findings});
    }
    return pulls;
}

/// From the branch's tip, and from any base that the tip does not lead back to.
Result<QList<BranchStep>> branchHistory(Workspace &workspace, const TroubledJob &job)
{
    const CiSettings &settings = workspace.profile().ci;
    const int days = settings.baselineDays + settings.recentDays;
    const Repository repository = workspace.repository();
    QStringList starts = job.bases;
    if (job.branch == repository.defaultBranch)
        starts.prepend(repository.headOid);

    QList<BranchStep> history;
    QSet<QString> seen;
    for (const QString &start : std::as_const(starts)) {
        if (seen.contains(start))
            continue;
        const Result<QList<TrunkCommit>> commits = TrunkStore(workspace.cache()).commitsBefore(start, days);
        PRDESK_TRY(commits);
        const Result<QList<TrunkRun>> runs = Baselines(workspace.cache(), start, settings, days)
                                                 .runsOf(job.job, ResultKind::Outcome, TrunkStore::maxDepth);
        PRDESK_TRY(runs);
        QHash<QString, RunOutcome> outcomes;
        for (const TrunkRun &run : *runs)
            outcomes.insert(run.commit, outcomeOfRun(run.shards));
        const bool joinsAnother = !history.isEmpty();
        for (const TrunkCommit &commit : *commits) {
            if (!seen.contains(commit.oid))
                history.append({commit.oid, commit.at, commit.pull, outcomes.value(commit.oid)});
            seen.insert(commit.oid);
        }
        if (joinsAnother)
            std::ranges::stable_sort(history, std::greater(), &BranchStep::at);
    }
    return history;
}

} // namespace

Result<CiHealth> loadCiHealth(Workspace &workspace, const Task &task)
{
    const Result<QList<PullFindings>> pulls = findingsOfOpenPulls(workspace, task);
    PRDESK_TRY(pulls);
    CiHealth health = ciHealth(*pulls);
    for (const TroubledJob &job : troubledJobs(*pulls, workspace.profile().ci)) {
        PRDESK_TRY(task.proceed());
        const Result<QList<BranchStep>> history = branchHistory(workspace, job);
        PRDESK_TRY(history);
        health.incidents += incidentsOf(job, *history);
    }
    sortIncidents(health.incidents);
    return health;
}

Result<BatchPlan> planReruns(Workspace &workspace, const QList<int> &numbers, const std::optional<QList<Rerun>> &only)
{
    if (workspace.repository().permission != Permission::Write)
        return Error{Error::Kind::Forbidden, Tr::tr("Re-running jobs needs write access to the repository.")};
    const Result<QList<OutboxEntry>> outbox = unfinishedWrites(workspace);
    PRDESK_TRY(outbox);
    BatchPlan plan{.title = Tr::tr("Re-run failed jobs"), .request = u"rerun"_s};
    for (const int number : numbers) {
        const Result<PullRequest> pull = cachedPull(workspace, number);
        PRDESK_TRY(pull);
        QList<JudgedCheck> checks;
        for (const Check &check : newestChecks(pull->checks))
            checks.append({.check = check});
        PlannedChange change{.number = number, .title = pull->title, .labelsBefore = pull->labels};
        for (const qint64 runId : runsToQueue(checks, *outbox)) {
            if (only && !only->contains(Rerun{number, runId}))
                continue;
            change.others.append(RerunFailed{number, runId});
            plan.request += u' ' + QString::number(runId);
        }
        if (change.others.isEmpty())
            change.note = rerunObstacle(checks);
        plan.add(change);
    }
    return plan;
}

} // namespace prdesk
