#include "workflows/ci/trunkreader.h"

#include "domain/profile/profile.h"
#include "domain/tr.h"
#include "rules/ci/blame.h"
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

TrunkReader::TrunkReader(Workspace &workspace, RunReader &runs, FailureLog &failures, const Task &task)
    : m_workspace(workspace),
      m_settings(workspace.profile().ci),
      m_store(workspace.cache()),
      m_runs(runs),
      m_failures(failures),
      m_task(task)
{}

Result<void> TrunkReader::readFor(const PullRequest &pull, const QList<JobResults> &jobs)
{
    for (const JobResults &job : jobs)
        PRDESK_TRY(readBaseline(pull, job));
    return {};
}

Result<void> TrunkReader::readBaseline(const PullRequest &pull, const JobResults &job)
{
    const QSet<QString> keys = failureKeys(job);
    bool needsTests = hasFailedTests(job);
    bool needsOutcome = !keys.isEmpty() && !failedByInfrastructure(job);
    int benchmarkRuns = job.benchmarks.isEmpty() ? 0 : m_settings.historyRuns;
    const Need need{needsTests || benchmarkRuns > 0, !job.readArtifacts.isEmpty()};
    // A workflow that has run this often without giving the job's results is not going to.
    int patience = need.passedJobs ? 10 : 3;
    QSet<QString> failedThere;
    const auto visit = [&](const TrunkCommit &, const Yield &yield) {
        const bool isBaseline = (yield.tests && needsTests) || (yield.ended && needsOutcome);
        if (isBaseline)
            failedThere += yield.outcome.failed;
        patience -= yield.ran && !isBaseline && !(yield.benchmarks && benchmarkRuns > 0) ? 1 : 0;
        needsTests &= !yield.tests;
        needsOutcome &= !yield.ended;
        benchmarkRuns -= yield.benchmarks ? 1 : 0;
        return (needsTests || needsOutcome || benchmarkRuns > 0) && patience > 0;
    };
    if (needsTests || needsOutcome || benchmarkRuns > 0)
        PRDESK_TRY(walk(pull.baseOid, m_settings.baselineDays, job.check, need, visit));
    if (keys.isEmpty() || failedByInfrastructure(job))
        return {};

    Failures &failures = m_failing[{pull.base, jobFamily(job.check, m_settings)}];
    if (failures.base.isEmpty())
        failures = {.job = job.check, .base = pull.baseOid, .since = job.check.completedAt};
    failures.artifacts |= need.artifacts;
    failures.since = std::min(failures.since, job.check.completedAt);
    for (const QString &key : keys) {
        failures.pulls[key].insert(pull.number);
        if (failedThere.contains(key) && !failures.bases.contains(key))
            failures.bases.insert(key, pull.baseOid);
    }
    return {};
}

Result<void> TrunkReader::traceSharedFailures()
{
    const Repository repository = m_workspace.repository();
    for (auto failures = m_failing.cbegin(); failures != m_failing.cend(); ++failures) {
        QSet<QString> shared;
        for (auto key = failures->pulls.begin(); key != failures->pulls.end(); ++key) {
            if (failures->bases.contains(key.key()) || key->size() > m_settings.widespreadPulls)
                shared.insert(key.key());
        }
        const bool tipIsKnown = failures.key().first == repository.defaultBranch && !repository.headOid.isEmpty();
        const Result<QSet<QString>> unseen = trace(tipIsKnown ? repository.headOid : failures->base, *failures, shared);
        PRDESK_TRY(unseen);
        // These were mended too many runs ago to be reached from the tip.
        QMap<QString, QSet<QString>> byBase;
        for (const QString &key : *unseen) {
            if (failures->bases.contains(key))
                byBase[failures->bases.value(key)].insert(key);
        }
        for (auto base = byBase.cbegin(); base != byBase.cend(); ++base)
            PRDESK_TRY(trace(base.key(), *failures, *base));
    }
    return {};
}

/// Reads back until each has been seen to fail, and before that to pass. Gives those that were not seen to fail.
Result<QSet<QString>> TrunkReader::trace(const QString &start, const Failures &failures, QSet<QString> keys)
{
    constexpr int tracedRuns = 40;
    QSet<QString> unseen = keys;
    int runs = 0;
    int patience = 10;
    const auto visit = [&](const TrunkCommit &commit, const Yield &yield) {
        unseen -= yield.outcome.failed;
        if (yield.outcome.complete) {
            keys.removeIf([&](const QString &key) {
                const bool mayFailEarlier = failures.bases.contains(key) || commit.at > failures.since;
                return !yield.outcome.failed.contains(key) && !(unseen.contains(key) && mayFailEarlier);
            });
        }
        runs += yield.ended ? 1 : 0;
        patience -= yield.ran && !yield.ended ? 1 : 0;
        return !keys.isEmpty() && runs < tracedRuns && patience > 0;
    };
    if (!keys.isEmpty()) {
        PRDESK_TRY(walk(start, m_settings.baselineDays + m_settings.recentDays, failures.job,
                        {false, failures.artifacts}, visit));
    }
    return unseen;
}

Result<void> TrunkReader::walk(const QString &start, int days, const Check &job, const Need &need, const Visit &visit)
{
    QDateTime earliest;
    QString oid = start;
    for (int depth = 0; depth < TrunkStore::maxDepth && !oid.isEmpty(); ++depth) {
        PRDESK_TRY(m_task.proceed());
        const Result<TrunkCommit> step = commit(oid);
        PRDESK_TRY(step);
        if (depth == 0)
            earliest = step->at.addDays(-days);
        if (step->at < earliest)
            break;
        const Result<Yield> yield = readJob(*step, job, need);
        PRDESK_TRY(yield);
        if (!visit(*step, *yield))
            break;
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
    if (!history) {
        PRDESK_TRY(m_failures.note(history.error(), u"history/"_s + oid, shortCommit(oid)));
        return m_commits[oid] = {.oid = oid, .runs = QList<WorkflowRun>()};
    }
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
    Result<QList<WorkflowRun>> runs = fetchRuns(m_workspace.github(), commit.oid, m_task);
    m_commits[commit.oid].runs = runs.value_or({});
    if (!runs) {
        PRDESK_TRY(m_failures.note(runs.error(), u"runs/"_s + commit.oid, shortCommit(commit.oid)));
        return QList<WorkflowRun>();
    }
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
    if (!jobs)
        PRDESK_TRY(m_failures.note(jobs.error(), u"jobs/%1"_s.arg(run.id), run.workflow));
    else if (isRunOver(*jobs, commit))
        PRDESK_TRY(m_store.putJobsOfRun(run.id, commit.oid, *jobs));
    return m_jobs[run.id] = jobs.value_or({});
}

Result<TrunkReader::Yield> TrunkReader::readJob(const TrunkCommit &commit, const Check &job, const Need &need)
{
    const QString family = jobFamily(job, m_settings);
    const QString key = commit.oid + QString::number(need.passedJobs) + QString::number(need.artifacts) + family;
    if (m_yields.contains(key))
        return m_yields.value(key);
    const Result<QList<WorkflowRun>> runs = runsOn(commit);
    PRDESK_TRY(runs);

    Yield yield;
    QList<JobResults> results;
    for (const WorkflowRun &run : *runs) {
        if (run.workflow != job.workflow || run.event.startsWith(u"pull_request"))
            continue;
        const Result<QList<Check>> jobs = jobsOf(run, commit);
        PRDESK_TRY(jobs);
        yield.ran |= std::ranges::any_of(*jobs, ranToItsEnd);
        QList<Check> shards = newestChecks(*jobs);
        shards.removeIf([&](const Check &other) { return jobFamily(other, m_settings) != family; });
        // The shards that passed say nothing of one that still runs.
        if (shards.removeIf(std::not_fn(ranToItsEnd)) > 0 && !need.passedJobs)
            continue;
        const Result<QList<JobResults>> read = readShards(commit.oid, *jobs, shards, need);
        PRDESK_TRY(read);
        results += *read;
    }
    for (const JobResults &shard : std::as_const(results)) {
        yield.tests |= shard.testCount > 0 && !shard.bypassed;
        yield.benchmarks |= !shard.benchmarks.isEmpty();
    }
    yield.ended = !results.isEmpty();
    yield.outcome = outcomeOfRun(results);
    return m_yields[key] = yield;
}

Result<QList<JobResults>> TrunkReader::readShards(const QString &commit, const QList<Check> &jobsOfRun,
                                                  const QList<Check> &shards, const Need &need)
{
    ResultStore store(m_workspace.cache());
    QList<JobResults> results;
    QSet<qint64> wanted;
    for (const Check &shard : shards) {
        if (need.passedJobs || shard.outcome != u"SUCCESS")
            wanted.insert(shard.id);
        else
            PRDESK_TRY(store.addUnreadJob(commit, shard));
    }
    // Listing artifacts costs a request, so they are read only where the pull request had some, or the logs are silent.
    using enum RunReader::Parts;
    for (const RunReader::Parts parts : {need.artifacts ? LogsAndArtifacts : Logs, LogsAndArtifacts}) {
        if (!wanted.isEmpty())
            PRDESK_TRY(m_runs.read(commit, jobsOfRun, wanted, parts));
        results.clear();
        for (const Check &shard : shards) {
            const Result<JobResults> read = store.job(shard.id);
            PRDESK_TRY(read);
            results.append(*read);
            if (!need.passedJobs || read->testCount > 0 || !read->benchmarks.isEmpty())
                wanted.remove(shard.id);
        }
        if (wanted.isEmpty())
            break;
    }
    return results;
}

} // namespace prdesk
