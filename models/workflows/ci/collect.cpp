#include "workflows/ci/collect.h"

#include "domain/profile/profile.h"
#include "domain/tr.h"
#include "github/actions.h"
#include "rules/ci/checks.h"
#include "workflows/ci/trunkreader.h"
#include "workflows/pulls.h"
#include "workflows/workspace.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QFile>
#include <QMap>
#include <QThread>

#include <algorithm>

namespace prdesk {

namespace {

enum class JobChoice { Telling, Every }; ///< telling: those that failed, their re-runs, and benchmarks

/// One collection, over one pull request or many.
class Collector
{
public:
    Collector(Workspace &workspace, RunReader::Policy policy, const Task &task)
        : m_workspace(workspace),
          m_settings(workspace.profile().ci),
          m_store(workspace.cache()),
          m_task(task),
          m_failures(workspace.cache()),
          m_runs(workspace, m_failures, policy, task),
          m_trunk(workspace, m_runs, m_failures, task)
    {}

    Result<void> collect(const PullRequest &pull, JobChoice choice)
    {
        if (pull.headOid.isEmpty())
            return {};
        PRDESK_TRY(m_store.setHead(pull));
        PRDESK_TRY(addEarlierAttempts(pull));
        Result<QList<JobResults>> stored = m_store.jobsOn(pull.headOid);
        PRDESK_TRY(stored);

        QList<Check> jobs = pull.checks;
        jobs.removeIf([](const Check &check) { return check.source != Check::Source::Actions; });
        for (const JobResults &job : std::as_const(*stored)) {
            if (std::ranges::count(jobs, job.check.id, &Check::id) == 0)
                jobs.append(job.check);
        }
        const QSet<qint64> chosen = chosenJobs(jobs, choice);
        QMap<qint64, QList<Check>> dueRuns;
        for (const Check &job : std::as_const(jobs)) {
            if (chosen.contains(job.id) && m_runs.needsReading(job, findJob(*stored, job.id)))
                dueRuns.insert(job.runId, {});
        }
        for (const Check &job : std::as_const(jobs)) {
            if (dueRuns.contains(job.runId))
                dueRuns[job.runId].append(job);
        }
        for (const QList<Check> &run : std::as_const(dueRuns)) {
            PRDESK_TRY(m_task.proceed());
            PRDESK_TRY(m_runs.read(pull.headOid, run, chosen));
            PRDESK_TRY(publishSoon(pull.number));
        }

        if (!dueRuns.isEmpty())
            stored = m_store.jobsOn(pull.headOid);
        PRDESK_TRY(stored);
        const QList<Check> newest = newestChecks(pull.checks);
        stored->removeIf(
            [&](const JobResults &job) { return std::ranges::count(newest, job.check.id, &Check::id) == 0; });
        PRDESK_TRY(m_trunk.readFor(pull, *stored));
        return publishSoon(dueRuns.isEmpty() ? 0 : pull.number);
    }

    Result<void> traceSharedFailures() { return m_trunk.traceSharedFailures(); }

    /// Rejudges what is left, even after a failure, and reports the failures.
    Result<void> finish(const Result<void> &outcome)
    {
        const Result<void> published = publish(0);
        PRDESK_TRY(outcome);
        PRDESK_TRY(published);
        return m_failures.summary();
    }

private:
    /// GitHub's list of checks may leave out the attempts before a re-run. Those that failed are stored unread.
    Result<void> addEarlierAttempts(const PullRequest &pull)
    {
        QMap<qint64, WorkflowRun> reruns;
        for (const Check &job : pull.checks) {
            if (job.source == Check::Source::Actions && job.attempt > 1)
                reruns.insert(job.runId,
                              {.id = job.runId, .workflow = job.workflow, .event = job.event, .attempt = job.attempt});
        }
        TrunkStore runs(m_workspace.cache());
        for (const WorkflowRun &run : std::as_const(reruns)) {
            const Result<std::optional<QList<Check>>> listed = runs.jobsOfRun(run.id);
            PRDESK_TRY(listed);
            const auto hasEveryAttempt = [&](const Check &job) {
                const auto isAttempt = [&](const Check &other) {
                    return other.runId == run.id && isSameCheck(other, job);
                };
                return job.runId == run.id && std::ranges::count_if(pull.checks, isAttempt) >= run.attempt;
            };
            if (listed->value_or(QList<Check>()).value(0).attempt >= run.attempt
                || std::ranges::any_of(pull.checks, hasEveryAttempt))
                continue;
            Result<QList<Check>> jobs = fetchJobs(m_workspace.github(), run, m_task);
            if (!jobs) {
                PRDESK_TRY(m_failures.note(jobs.error(), u"jobs/%1"_s.arg(run.id), u"#%1"_s.arg(pull.number)));
                continue;
            }
            for (Check &job : *jobs) {
                job.attempt = run.attempt;
                if (stateOf(job) == CheckState::Failing)
                    PRDESK_TRY(m_store.addUnreadJob(pull.headOid, job));
            }
            PRDESK_TRY(runs.putJobsOfRun(run.id, pull.headOid, *jobs));
        }
        return {};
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

    /// One shared failure makes many rows stale, so those wait a little, and get at most a fifth of the time.
    /// `number` is of the row that cannot wait, or 0.
    Result<void> publishSoon(int number)
    {
        if (!m_nextPublishing.hasExpired())
            return number == 0 ? Result<void>() : publish(number);
        QElapsedTimer spent;
        spent.start();
        Result<void> published = publish(0);
        m_nextPublishing.setRemainingTime(std::max(publishingPauseMs, 4 * spent.elapsed()));
        return published;
    }

    Result<void> publish(int only)
    {
        const auto rejudgeInSteps = [this](const QList<int> &pulls) -> Result<void> {
            // What the user does meanwhile writes to the cache too, and must get its turn.
            constexpr qsizetype step = 10;
            for (qsizetype done = 0; done < pulls.size(); done += step) {
                if (done > 0)
                    QThread::msleep(1);
                PRDESK_TRY(rejudge(m_workspace, pulls.mid(done, step)));
            }
            return {};
        };
        return m_store.takeStale(rejudgeInSteps, only);
    }

    static constexpr qint64 publishingPauseMs = 3000;

    Workspace &m_workspace;
    const CiSettings &m_settings;
    ResultStore m_store;
    const Task &m_task;
    FailureLog m_failures;
    RunReader m_runs;
    TrunkReader m_trunk;
    QDeadlineTimer m_nextPublishing{publishingPauseMs};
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
    PRDESK_TRY(FailureLog(workspace.cache()).prune(now.addDays(-keptClosedDays)));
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
        if (choice == JobChoice::Telling)
            PRDESK_TRY(collector.traceSharedFailures());
    }
    return pruneResults(workspace, *open);
}

} // namespace

Result<ResultsScope> resultsScopeNamed(const QString &name)
{
    const qsizetype index = QStringList{u"none"_s, u"recent"_s, u"all"_s}.indexOf(name.toLower());
    if (index < 0)
        return Error{Error::Kind::BadInput, Tr::tr("--results takes none, recent or all, not “%1”.").arg(name)};
    return ResultsScope(index);
}

Result<void> collectResults(Workspace &workspace, ResultsScope scope, const Task &task)
{
    if (scope == ResultsScope::None)
        return {};
    const bool routine = scope == ResultsScope::Recent;
    Collector collector(workspace, {.waitsAfterFailures = routine, .sparesRequests = routine, .adoptsProfile = true},
                        task);
    return collector.finish(collectOpenPulls(workspace, collector, scope, task));
}

Result<void> collectResultsOf(Workspace &workspace, int number, const Task &task, ResultsScope scope,
                              OtherProfiles others)
{
    if (scope == ResultsScope::None)
        return {};
    const Result<PullRequest> pull = cachedPull(workspace, number);
    PRDESK_TRY(pull);
    task.report(Tr::tr("Collecting CI results"));
    Collector collector(
        workspace,
        {.waitsAfterFailures = scope == ResultsScope::Recent, .adoptsProfile = others == OtherProfiles::Replace}, task);
    const Result<void> telling = collector.collect(*pull, JobChoice::Telling);
    return collector.finish(telling && scope == ResultsScope::All ? collector.collect(*pull, JobChoice::Every)
                                                                  : telling);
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
