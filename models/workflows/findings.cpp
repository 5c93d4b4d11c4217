#include "workflows/findings.h"

#include "domain/profile/profile.h"
#include "domain/tr.h"
#include "rules/ci/blame.h"
#include "rules/ci/checks.h"
#include "rules/ci/comparison.h"
#include "rules/ci/operators.h"
#include "store/ci/baselines.h"
#include "workflows/workspace.h"

#include <algorithm>

namespace prdesk {

namespace {

using BenchmarkKey = std::pair<QString, QString>;
using BenchmarkIndex = QHash<BenchmarkKey, BenchmarkResult>;

BenchmarkIndex indexBenchmarks(const TrunkRun &run)
{
    BenchmarkIndex index;
    for (const JobResults &shard : run.shards) {
        for (const BenchmarkResult &benchmark : shard.benchmarks)
            index.insert({benchmark.name, benchmark.metric}, benchmark);
    }
    return index;
}

std::optional<double> comparableValue(const BenchmarkIndex &index, const BenchmarkResult &head)
{
    const auto found = index.constFind({head.name, head.metric});
    return found != index.constEnd() && found->unit == head.unit ? found->value : std::nullopt;
}

/// Judges the results of one pull request's jobs.
class JobJudge
{
public:
    JobJudge(Workspace &workspace, const PullRequest &pull, QList<JobResults> jobs, FindingsDepth depth,
             CiFindings &findings)
        : m_settings(workspace.profile().ci),
          m_store(workspace.cache()),
          m_baselines(workspace.cache(), pull.baseOid, m_settings),
          m_pull(pull),
          m_jobs(std::move(jobs)),
          m_depth(depth),
          m_findings(findings)
    {}

    Result<void> add(const Check &check)
    {
        const JobResults *stored = hasLog(check) ? findJob(m_jobs, check.id) : nullptr;
        if (!stored) {
            m_findings.checks.append(judgeCheck(check, nullptr, m_settings));
            return {};
        }
        JobResults job = *stored;
        job.check = check;
        JudgedCheck judged = judgeCheck(check, &job, m_settings);
        const Result<QList<JudgedTest>> tests = judgeTests(job, judged.backend);
        PRDESK_TRY(tests);
        const Result<QList<JudgedBenchmark>> benchmarks = judgeBenchmarks(job);
        PRDESK_TRY(benchmarks);
        if (judged.state == CheckState::Failing) {
            const Result<QList<JudgedCause>> causes = judgeCauses(job);
            PRDESK_TRY(causes);
            judged.causes = *causes;
            judged.unrelated = isUnrelatedFailure(job, *tests, *benchmarks, *causes);
        }

        m_findings.checks.append(judged);
        m_findings.tests += *tests;
        m_findings.benchmarks += *benchmarks;
        for (const Gate &gate : std::as_const(job.gates))
            m_findings.gates.append({gate, check.id, check.name});
        return {};
    }

private:
    Result<QList<JudgedTest>> judgeTests(const JobResults &job, const QString &backend)
    {
        QList<JudgedTest> tests;
        const auto add = [&](const TestResult &test) -> JudgedTest & {
            JudgedTest &judged = tests.emplace_back(describeTest(test, backend, m_settings));
            judged.jobId = job.check.id;
            judged.job = job.check.name;
            return judged;
        };

        const Result<QList<FailureContext>> contexts = contextsOfFailures(job);
        PRDESK_TRY(contexts);
        auto context = contexts->begin();
        for (const TestResult &test : job.tests) {
            JudgedTest &judged = add(test);
            if (test.status == TestStatus::Flaky) {
                judged.evidence = Tr::tr("It failed, and then passed on a retry in the same job.");
                continue;
            }
            const Blame blame = blameFailure(test, *context++, m_settings);
            judged.verdict = blame.verdict;
            judged.evidence = blame.evidence;
        }

        const Result<QHash<QString, TestResult>> recovered = recoveredOnRerun(job);
        PRDESK_TRY(recovered);
        QStringList recoveredKeys = recovered->keys();
        recoveredKeys.sort();
        for (const QString &key : std::as_const(recoveredKeys))
            add(recovered->value(key)).evidence = Tr::tr("It failed, and then passed when the job was re-run.");

        if (m_depth == FindingsDepth::Everything && job.testCount > job.tests.size()) {
            const Result<QList<TestResult>> others = m_store.passedAndSkipped(job.check.id);
            PRDESK_TRY(others);
            for (const TestResult &test : *others) {
                if (recovered->isEmpty() || !recovered->contains(testKey(test)))
                    add(test);
            }
        }
        return tests;
    }

    /// One for each failed test, in their order.
    Result<QList<FailureContext>> contextsOfFailures(const JobResults &job)
    {
        QList<FailureContext> contexts;
        const QSet<QString> keys = keysOfFailed(job.tests);
        if (keys.isEmpty())
            return contexts;
        const Result<QList<TrunkRun>> runs = m_baselines.runsOf(job.check, ResultKind::Tests, 1);
        PRDESK_TRY(runs);
        const TrunkRun baseline = runs->value(0);
        noteBaseline(baseline);
        QSet<QString> passedThere;
        for (const JobResults &shard : baseline.shards) {
            const Result<QSet<QString>> passed = m_store.passedAmong(shard.check.id, keys);
            PRDESK_TRY(passed);
            passedThere += *passed;
        }
        const QHash<QString, TestResult> failedThere = failuresAmong(baseline.shards);

        for (const TestResult &test : job.tests) {
            if (test.status != TestStatus::Failed)
                continue;
            const QString key = testKey(test);
            FailureContext context{pathBehindTest(test, m_pull.files, m_settings), m_pull.base, baseline.commit};
            if (failedThere.contains(key))
                context.atBaseline = failedThere.value(key);
            else if (passedThere.contains(key))
                context.atBaseline = TestResult{.status = TestStatus::Passed};
            if (m_depth == FindingsDepth::Everything || dependsOnOtherPulls(test, context)) {
                const Result<QList<int>> others = otherPullsFailing(key, job.check);
                PRDESK_TRY(others);
                context.otherPulls = *others;
            }
            contexts.append(context);
        }
        return contexts;
    }

    Result<QList<JudgedCause>> judgeCauses(const JobResults &job)
    {
        QList<JudgedCause> judged;
        const QList<Cause> causes = knownCauses(job);
        if (causes.isEmpty())
            return judged;
        const Result<QList<TrunkRun>> runs = m_baselines.runsOf(job.check, ResultKind::Outcome, 1);
        PRDESK_TRY(runs);
        const TrunkRun baseline = runs->value(0);
        noteBaseline(baseline);
        const RunOutcome there = outcomeOfRun(baseline.shards);
        for (const Cause &cause : causes) {
            const Result<QList<int>> others = otherPullsFailing(causeKey(cause), job.check);
            PRDESK_TRY(others);
            const FailureContext context{
                pathBehindCause(cause, m_pull.files), m_pull.base, baseline.commit, {}, *others};
            const Blame blame = blameCause(cause, there, context, m_settings);
            judged.append({cause, blame.verdict, blame.evidence});
        }
        return judged;
    }

    Result<QList<int>> otherPullsFailing(const QString &key, const Check &job) const
    {
        const int days = m_settings.widespreadDays;
        const FailureSearch search{key, m_pull.author, job.completedAt.addDays(-days), job.completedAt.addDays(days)};
        // A row needs only to know that there are enough of them.
        if (m_depth == FindingsDepth::Verdicts) {
            Result<QList<int>> some = m_store.somePullsFailing(search, job, m_settings.widespreadPulls);
            if (!some || some->size() == m_settings.widespreadPulls)
                return some;
        }
        const Result<QList<SharedFailure>> failures = m_store.failuresElsewhere(search);
        PRDESK_TRY(failures);
        QList<int> pulls;
        for (const SharedFailure &failure : *failures) {
            if (familyOf(failure.job) == familyOf(job) && (pulls.isEmpty() || pulls.last() != failure.pull))
                pulls.append(failure.pull);
        }
        return pulls;
    }

    QString familyOf(const Check &job) const
    {
        QString &family = m_families[{job.workflow, job.name}];
        if (family.isEmpty())
            family = jobFamily(job, m_settings);
        return family;
    }

    /// The tests that failed in an earlier run of this job and pass in this one, by key.
    Result<QHash<QString, TestResult>> recoveredOnRerun(const JobResults &job) const
    {
        QList<JobResults> earlier = m_jobs;
        earlier.removeIf([&](const JobResults &other) {
            return other.check.id >= job.check.id || !isSameCheck(other.check, job.check);
        });
        const QHash<QString, TestResult> failed = failuresAmong(earlier);
        const Result<QSet<QString>> passed = m_store.passedAmong(job.check.id, {failed.keyBegin(), failed.keyEnd()});
        PRDESK_TRY(passed);
        QHash<QString, TestResult> recovered;
        for (const QString &key : *passed) {
            TestResult &test = recovered[key] = failed.value(key);
            test.status = TestStatus::Flaky;
            test.line = 0; // it was a line of the earlier log
        }
        return recovered;
    }

    Result<QList<JudgedBenchmark>> judgeBenchmarks(const JobResults &job)
    {
        QList<JudgedBenchmark> benchmarks;
        if (job.benchmarks.isEmpty())
            return benchmarks;
        const Result<QList<TrunkRun>> runs =
            m_baselines.runsOf(job.check, ResultKind::Benchmarks, m_settings.historyRuns);
        PRDESK_TRY(runs);
        noteBaseline(runs->value(0));
        QList<BenchmarkIndex> oldestFirst;
        for (const TrunkRun &run : *runs)
            oldestFirst.prepend(indexBenchmarks(run));
        const BenchmarkIndex baseline = oldestFirst.value(oldestFirst.size() - 1);

        for (const BenchmarkResult &head : job.benchmarks) {
            QList<double> history;
            for (const BenchmarkIndex &index : std::as_const(oldestFirst)) {
                if (const std::optional<double> value = comparableValue(index, head))
                    history.append(*value);
            }
            const auto base = baseline.constFind({head.name, head.metric});
            benchmarks.append({compareBenchmark(head, base == baseline.end() ? nullptr : &*base, history,
                                                m_settings.benchmarkBandPct),
                               job.check.id, job.check.name, operatorOfBenchmark(head.name, m_settings)});
        }
        return benchmarks;
    }

    void noteBaseline(const TrunkRun &run)
    {
        if (m_findings.baseline.isEmpty())
            m_findings.baseline = run.commit;
    }

    const CiSettings &m_settings;
    ResultStore m_store;
    Baselines m_baselines;
    const PullRequest &m_pull;
    QList<JobResults> m_jobs;
    FindingsDepth m_depth;
    CiFindings &m_findings;
    mutable QHash<std::pair<QString, QString>, QString> m_families;
};

} // namespace

Result<CiFindings> gatherFindings(Workspace &workspace, const PullRequest &pull, FindingsDepth depth)
{
    CiFindings findings;
    findings.touchedOperators = touchedOperators(pull.files, workspace.profile().ci);
    if (pull.checks.isEmpty()) {
        findings.state = pull.rollup;
        return findings;
    }
    const Result<QList<JobResults>> jobs = ResultStore(workspace.cache()).jobsOn(pull.headOid);
    PRDESK_TRY(jobs);
    const CiSettings &settings = workspace.profile().ci;
    QList<Check> checks = newestChecks(pull.checks);
    if (pull.state == PullState::Open)
        checks += unreportedChecks(checks, settings);
    JobJudge judge(workspace, pull, *jobs, depth, findings);
    for (const Check &check : std::as_const(checks))
        PRDESK_TRY(judge.add(check));
    findings.state = sumUpChecks(findings.checks, settings);
    return findings;
}

Result<QList<TrendPoint>> benchmarkTrend(Workspace &workspace, const PullRequest &pull,
                                         const JudgedBenchmark &benchmark)
{
    QList<TrendPoint> trend;
    const auto job = std::ranges::find(pull.checks, benchmark.jobId, &Check::id);
    if (job == pull.checks.end())
        return trend;
    const CiSettings &settings = workspace.profile().ci;
    const Result<QList<TrunkRun>> runs =
        Baselines(workspace.cache(), pull.baseOid, settings).runsOf(*job, ResultKind::Benchmarks, settings.historyRuns);
    PRDESK_TRY(runs);
    for (const TrunkRun &run : *runs) {
        if (const std::optional<double> value = comparableValue(indexBenchmarks(run), benchmark.comparison.head))
            trend.prepend({run.commit, run.committedAt, *value});
    }
    return trend;
}

} // namespace prdesk
