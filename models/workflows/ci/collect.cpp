#include "workflows/ci/collect.h"

#include "domain/profile/profile.h"
#include "domain/tr.h"
#include "rules/ci/checks.h"
#include "workflows/ci/trunkreader.h"
#include "workflows/pulls.h"
#include "workflows/workspace.h"

#include <QElapsedTimer>
#include <QFile>

#include <algorithm>

namespace prdesk {

namespace {

enum class JobChoice { Telling, Every }; ///< telling: those that failed, their re-runs, and benchmarks

/// One collection, over one pull request or many.
class Collector
{
public:
    Collector(Workspace &workspace, RunReader::Effort effort, const Task &task)
        : m_workspace(workspace),
          m_settings(workspace.profile().ci),
          m_store(workspace.cache()),
          m_task(task),
          m_runs(workspace, m_failures, effort, task),
          m_trunk(workspace, m_runs, task)
    {}

    Result<void> collect(const PullRequest &pull, JobChoice choice)
    {
        if (pull.headOid.isEmpty())
            return {};
        PRDESK_TRY(m_store.setHead(pull));
        const Result<QList<Check>> jobs = knownJobs(pull, choice);
        PRDESK_TRY(jobs);
        PRDESK_TRY(readRuns(pull.headOid, *jobs, chosenJobs(*jobs, choice)));

        Result<QList<JobResults>> results = m_store.jobsOn(pull.headOid);
        PRDESK_TRY(results);
        const QList<Check> newest = newestChecks(pull.checks);
        results->removeIf(
            [&](const JobResults &job) { return std::ranges::find(newest, job.check.id, &Check::id) == newest.end(); });
        if (const Result<void> trunk = m_trunk.readFor(pull.baseOid, *results); !trunk)
            PRDESK_TRY(m_failures.note(trunk, pull.base));
        return publishSoon();
    }

    /// Rejudges what is left, even after a failure, and reports the failures.
    Result<void> finish(const Result<void> &outcome)
    {
        const Result<void> published = publish();
        PRDESK_TRY(outcome);
        PRDESK_TRY(published);
        return m_failures.summary();
    }

private:
    /// The head commit's jobs, with the earlier attempts that GitHub's list of checks may leave out.
    Result<QList<Check>> knownJobs(const PullRequest &pull, JobChoice choice)
    {
        const Result<QList<JobResults>> stored = m_store.jobsOn(pull.headOid);
        PRDESK_TRY(stored);
        QList<Check> jobs = pull.checks;
        jobs.removeIf([](const Check &check) { return check.source != Check::Source::Actions; });
        const auto isNew = [&](const Check &job) { return std::ranges::find(jobs, job.id, &Check::id) == jobs.end(); };
        for (const JobResults &job : *stored) {
            if (isNew(job.check))
                jobs.append(job.check);
        }

        const QSet<qint64> chosen = chosenJobs(jobs, choice);
        const auto isDue = [&](const Check &job) {
            return chosen.contains(job.id) && m_runs.needsReading(job, findJob(*stored, job.id));
        };
        if (m_askedForReruns.contains(pull.headOid) || std::ranges::none_of(jobs, isDue))
            return jobs;
        m_askedForReruns.insert(pull.headOid);
        const Result<QList<Check>> attempts = jobsOfReruns(pull.headOid);
        if (!attempts)
            PRDESK_TRY(m_failures.note(attempts.error(), u"#%1"_s.arg(pull.number)));
        for (const Check &job : attempts.value_or({})) {
            if (!isNew(job) || stateOf(job) != CheckState::Failing)
                continue;
            jobs.append(job);
            // Stored unread, so that it is not forgotten if this collection is cut short.
            PRDESK_TRY(m_store.addUnreadJob(pull.headOid, job));
        }
        return jobs;
    }

    Result<QList<Check>> jobsOfReruns(const QString &commit)
    {
        const Result<QList<WorkflowRun>> runs = fetchRuns(m_workspace.github(), commit, m_task);
        PRDESK_TRY(runs);
        QList<Check> jobs;
        for (const WorkflowRun &run : *runs) {
            if (run.attempt == 1)
                continue;
            const Result<QList<Check>> listed = fetchJobs(m_workspace.github(), run, m_task);
            PRDESK_TRY(listed);
            jobs += *listed;
        }
        return jobs;
    }

    QSet<qint64> chosenJobs(const QList<Check> &jobs, JobChoice choice) const
    {
        QSet<qint64> chosen;
        QSet<QString> failedOnce;
        for (const Check &job : jobs) {
            // A cancelled run that another replaced says nothing about flakiness.
            if (stateOf(job) == CheckState::Failing && job.outcome != u"CANCELLED") {
                chosen.insert(job.id);
                failedOnce.insert(checkTitle(job));
            }
        }
        for (const Check &job : newestChecks(jobs)) {
            const QString title = checkTitle(job);
            if (choice == JobChoice::Every || stateOf(job) == CheckState::Failing || failedOnce.contains(title)
                || matchesAny(m_settings.benchmarkChecks, title))
                chosen.insert(job.id);
        }
        return chosen;
    }

    Result<void> readRuns(const QString &commit, const QList<Check> &jobs, const QSet<qint64> &chosen)
    {
        QMap<qint64, QList<Check>> runs;
        for (const Check &job : jobs)
            runs[job.runId].append(job);
        for (const QList<Check> &run : std::as_const(runs)) {
            if (std::ranges::none_of(run, [&](const Check &job) { return chosen.contains(job.id); }))
                continue;
            PRDESK_TRY(m_task.proceed());
            PRDESK_TRY(m_runs.read(commit, run, chosen));
            PRDESK_TRY(publishSoon());
        }
        return {};
    }

    /// One shared failure makes many rows stale, so rejudging gets at most a fifth of the time.
    Result<void> publishSoon()
    {
        return m_sincePublished.isValid() && m_sincePublished.elapsed() <= 4 * m_publishingMs ? Result<void>()
                                                                                              : publish();
    }

    Result<void> publish()
    {
        m_sincePublished.start();
        const Result<void> published =
            m_store.takeStale([&](const QList<int> &pulls) { return rejudge(m_workspace, pulls); });
        m_publishingMs = m_sincePublished.restart();
        return published;
    }

    Workspace &m_workspace;
    const CiSettings &m_settings;
    ResultStore m_store;
    const Task &m_task;
    FailureLog m_failures;
    RunReader m_runs;
    TrunkReader m_trunk;
    QSet<QString> m_askedForReruns;
    QElapsedTimer m_sincePublished;
    qint64 m_publishingMs = 0;
};

Result<void> pruneResults(Workspace &workspace, const QList<SummaryPtr> &openPulls)
{
    constexpr int keptClosedDays = 30;
    constexpr int keptTrunkDays = 90; // as long as GitHub keeps logs
    const QDateTime now = QDateTime::currentDateTimeUtc();
    QSet<int> open;
    for (const SummaryPtr &row : openPulls)
        open.insert(row->number);
    PRDESK_TRY(TrunkStore(workspace.cache()).prune(now.addDays(-keptTrunkDays)));
    return ResultStore(workspace.cache()).prune(open, now.addDays(-keptClosedDays));
}

Result<void> collectOpenPulls(Workspace &workspace, Collector &collector, ResultsScope scope, const Task &task)
{
    const Result<QList<SummaryPtr>> open = loadSummaries(workspace, Which::Open, task);
    PRDESK_TRY(open);
    const QDateTime recent = QDateTime::currentDateTimeUtc().addDays(-workspace.profile().ci.recentDays);
    QList<SummaryPtr> rows = *open;
    rows.removeIf([&](const SummaryPtr &row) { return scope == ResultsScope::Recent && row->updatedAt < recent; });
    std::ranges::stable_sort(rows, std::greater(), [](const SummaryPtr &row) { return row->updatedAt; });

    // What decides verdicts comes first, in case the hourly limit ends the collection.
    QList<JobChoice> rounds{JobChoice::Telling};
    if (scope == ResultsScope::All)
        rounds.append(JobChoice::Every);
    qint64 done = 0;
    for (const JobChoice choice : std::as_const(rounds)) {
        for (const SummaryPtr &row : std::as_const(rows)) {
            PRDESK_TRY(task.proceed());
            task.report(Tr::tr("Collecting CI results"), done++, rows.size() * rounds.size());
            const Result<PullRequest> pull = cachedPull(workspace, row->number);
            if (!pull && pull.error().kind == Error::Kind::NotFound)
                continue;
            PRDESK_TRY(pull);
            PRDESK_TRY(collector.collect(*pull, choice));
        }
    }
    return pruneResults(workspace, *open);
}

} // namespace

Result<void> collectResults(Workspace &workspace, ResultsScope scope, const Task &task)
{
    if (scope == ResultsScope::None)
        return {};
    Collector collector(workspace, scope == ResultsScope::All ? RunReader::Effort::Full : RunReader::Effort::Sparing,
                        task);
    return collector.finish(collectOpenPulls(workspace, collector, scope, task));
}

Result<void> collectResultsOf(Workspace &workspace, int number, const Task &task)
{
    const Result<PullRequest> pull = cachedPull(workspace, number);
    PRDESK_TRY(pull);
    task.report(Tr::tr("Collecting CI results"));
    Collector collector(workspace, RunReader::Effort::Full, task);
    const Result<void> telling = collector.collect(*pull, JobChoice::Telling);
    return collector.finish(telling ? collector.collect(*pull, JobChoice::Every) : telling);
}

Result<QString> jobLogFile(Workspace &workspace, const Check &job, const Task &task)
{
    const Downloads downloads(workspace);
    if (QFile::exists(downloads.keptLog(job.id)))
        return downloads.keptLog(job.id);
    const Result<std::unique_ptr<QLockFile>> lock = downloads.lockRun(job.runId, task);
    PRDESK_TRY(lock);
    PRDESK_TRY(downloads.fetchLog(job.id, task));
    PRDESK_TRY(downloads.keepLog(job.id));
    return downloads.keptLog(job.id);
}

} // namespace prdesk
