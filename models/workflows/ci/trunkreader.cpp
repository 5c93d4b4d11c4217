#include "workflows/ci/trunkreader.h"

#include "domain/profile/profile.h"
#include "domain/tr.h"
#include "rules/ci/checks.h"
#include "workflows/workspace.h"

#include <algorithm>

namespace prdesk {

namespace {

constexpr int secondsPerHour = 3600;

/// Runs keep arriving on a young commit: a nightly one up to a day later.
bool mayHaveNewRuns(const StoredCommit &stored)
{
    return stored.storedAt < stored.commit.at.addDays(1)
           && stored.storedAt.secsTo(QDateTime::currentDateTimeUtc()) > secondsPerHour / 2;
}

/// A job that depends on others is listed only once they have ended, and a queued run lists none.
bool isRunOver(const QList<Check> &jobs, const TrunkCommit &commit)
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    if (jobs.isEmpty())
        return commit.at.secsTo(now) > 6 * secondsPerHour;
    return std::ranges::all_of(jobs,
                               [&](const Check &job) { return job.finished && job.completedAt < now.addSecs(-60); });
}

bool ranToItsEnd(const Check &job)
{
    return job.outcome == u"SUCCESS" || job.outcome == u"FAILURE";
}

} // namespace

TrunkReader::TrunkReader(Workspace &workspace, RunReader &runs, const Task &task)
    : m_workspace(workspace), m_settings(workspace.profile().ci), m_store(workspace.cache()), m_runs(runs), m_task(task)
{}

Result<void> TrunkReader::readFor(const QString &base, const QList<JobResults> &jobs)
{
    for (const JobResults &job : jobs) {
        PRDESK_TRY(
            walk(base, job.check, hasFailedTests(job) ? 1 : 0, job.benchmarks.isEmpty() ? 0 : m_settings.historyRuns));
    }
    return {};
}

Result<void> TrunkReader::walk(const QString &base, const Check &job, int testRuns, int benchmarkRuns)
{
    // A workflow that has run this often without giving the job's results is not going to.
    int patience = 10;
    QDateTime earliest;
    QString oid = base;
    for (int depth = 0; depth < TrunkStore::maxDepth && !oid.isEmpty(); ++depth) {
        if ((testRuns <= 0 && benchmarkRuns <= 0) || patience == 0)
            break;
        PRDESK_TRY(m_task.proceed());
        const Result<TrunkCommit> step = commit(oid);
        PRDESK_TRY(step);
        if (depth == 0)
            earliest = step->at.addDays(-m_settings.baselineDays);
        if (step->at < earliest)
            break;
        const Result<Yield> yield = readJob(*step, job);
        PRDESK_TRY(yield);
        const bool helps = (yield->tests && testRuns > 0) || (yield->benchmarks && benchmarkRuns > 0);
        patience -= yield->ran && !helps ? 1 : 0;
        testRuns -= yield->tests ? 1 : 0;
        benchmarkRuns -= yield->benchmarks ? 1 : 0;
        oid = step->parent;
    }
    return {};
}

Result<TrunkCommit> TrunkReader::commit(const QString &oid)
{
    if (m_commits.contains(oid))
        return m_commits.value(oid);
    const Result<std::optional<StoredCommit>> stored = m_store.commit(oid);
    PRDESK_TRY(stored);
    if (const std::optional<StoredCommit> &known = *stored; known && !mayHaveNewRuns(*known))
        return m_commits[oid] = known->commit;

    Result<QList<TrunkCommit>> history = fetchTrunkHistory(m_workspace.github(), oid, m_task);
    PRDESK_TRY(history);
    // A commit that a force-push removed ends the line, and is not asked for again.
    if (history->isEmpty() || history->first().oid != oid)
        history->prepend({.oid = oid, .runs = QList<WorkflowRun>()});
    PRDESK_TRY(m_store.putCommits(*history));
    return m_commits[oid] = history->first();
}

Result<QList<WorkflowRun>> TrunkReader::runsOn(const TrunkCommit &commit)
{
    if (commit.runs)
        return *commit.runs;
    const Result<QList<WorkflowRun>> runs = fetchRuns(m_workspace.github(), commit.oid, m_task);
    PRDESK_TRY(runs);
    m_commits[commit.oid].runs = *runs;
    PRDESK_TRY(m_store.putCommits({m_commits.value(commit.oid)}));
    return runs;
}

Result<QList<Check>> TrunkReader::jobsOf(const WorkflowRun &run, const TrunkCommit &commit)
{
    if (m_jobs.contains(run.id))
        return m_jobs.value(run.id);
    const Result<std::optional<QList<Check>>> stored = m_store.jobsOfRun(run.id);
    PRDESK_TRY(stored);
    if (const std::optional<QList<Check>> &known = *stored)
        return m_jobs[run.id] = *known;

    Result<QList<Check>> jobs = fetchJobs(m_workspace.github(), run, m_task);
    if (!jobs && jobs.error().kind == Error::Kind::NotFound)
        jobs = QList<Check>();
    PRDESK_TRY(jobs);
    if (isRunOver(*jobs, commit))
        PRDESK_TRY(m_store.putJobsOfRun(run.id, commit.oid, *jobs));
    return m_jobs[run.id] = *jobs;
}

Result<TrunkReader::Yield> TrunkReader::readJob(const TrunkCommit &commit, const Check &job)
{
    const QString family = jobFamily(job, m_settings);
    if (m_yields.contains({commit.oid, family}))
        return m_yields.value({commit.oid, family});
    const Result<QList<WorkflowRun>> runs = runsOn(commit);
    PRDESK_TRY(runs);

    Yield yield;
    for (const WorkflowRun &run : *runs) {
        if (run.workflow != job.workflow || run.event.startsWith(u"pull_request"))
            continue;
        const Result<QList<Check>> jobs = jobsOf(run, commit);
        PRDESK_TRY(jobs);
        yield.ran |= std::ranges::any_of(*jobs, ranToItsEnd);
        QSet<qint64> shards;
        for (const Check &other : newestChecks(*jobs)) {
            if (ranToItsEnd(other) && jobFamily(other, m_settings) == family)
                shards.insert(other.id);
        }
        if (shards.isEmpty())
            continue;
        PRDESK_TRY(m_runs.read(commit.oid, *jobs, shards));
        for (const qint64 id : std::as_const(shards)) {
            const Result<JobResults> results = ResultStore(m_workspace.cache()).job(id);
            PRDESK_TRY(results);
            yield.tests |= results->testCount > 0 && !results->bypassed;
            yield.benchmarks |= !results->benchmarks.isEmpty();
        }
    }
    return m_yields[{commit.oid, family}] = yield;
}

} // namespace prdesk
