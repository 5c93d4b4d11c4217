#include "workflows/ci/jobreading.h"

#include "domain/tr.h"
#include "results/merge.h"
#include "results/readresults.h"
#include "store/ci/baselines.h"
#include "store/database.h"
#include "workflows/ci/downloads.h"
#include "workflows/pulls.h"
#include "workflows/workspace.h"

#include <QFile>
#include <QSet>

#include <algorithm>

namespace prdesk {

namespace {

/// Only a log shows retries, and which cases belong to a test, so a report file overrules neither.
void mergeIntoJob(JobResults &job, Report report, const QString &source)
{
    QSet<QString> told;
    for (const TestResult &test : std::as_const(job.tests)) {
        told.unite({test.failedCases.begin(), test.failedCases.end()});
        if (test.status == TestStatus::Flaky)
            told.insert(testKey(test));
    }
    report.tests.removeIf([&](const TestResult &test) { return told.contains(testKey(test)); });

    ReportMerger merger;
    merger.add({.tests = job.tests, .benchmarks = job.benchmarks, .gates = job.gates}, {});
    merger.add(report, source);
    const Report merged = merger.merged();
    job.tests = merged.tests;
    job.testCount = static_cast<int>(merged.tests.size());
    job.benchmarks = merged.benchmarks;
    job.gates = merged.gates;
}

/// What has no line in the log, and is not in its new reading.
Report reportOfArtifacts(const JobResults &job, const Report &log)
{
    if (job.readArtifacts.isEmpty())
        return {};
    Report report{.tests = job.tests, .benchmarks = job.benchmarks, .account = {.gaps = job.account.gaps}};
    report.tests.removeIf([](const TestResult &test) { return test.line > 0 || isUnnamed(test); });
    report.account.gaps.removeIf([](const Gap &gap) { return gap.line > 0; });
    QSet<QString> inLog;
    for (const BenchmarkResult &benchmark : log.benchmarks)
        inLog.insert(benchmark.name);
    report.benchmarks.removeIf([&](const BenchmarkResult &benchmark) { return inLog.contains(benchmark.name); });
    return report;
}

/// The jobs of a pull request, and those that its failed ones are compared with; by commit.
Result<QList<std::pair<QString, JobResults>>> jobsBehind(Workspace &workspace, const PullRequest &pull)
{
    const Result<QList<JobResults>> own = ResultStore(workspace.cache()).jobsOn(pull.headOid);
    PRDESK_TRY(own);
    Baselines baselines(workspace.cache(), pull.baseOid, workspace.profile().ci);
    QList<std::pair<QString, JobResults>> jobs;
    QSet<qint64> seen;
    for (const JobResults &job : *own) {
        jobs.append({pull.headOid, job});
        if (job.check.outcome != u"FAILURE")
            continue;
        const Result<QList<TrunkRun>> runs = baselines.runsOf(job.check, ResultKind::Outcome, 1);
        PRDESK_TRY(runs);
        const TrunkRun baseline = runs->value(0);
        for (const JobResults &shard : baseline.shards) {
            if (!seen.contains(shard.check.id))
                jobs.append({baseline.commit, shard});
            seen.insert(shard.check.id);
        }
    }
    return jobs;
}

} // namespace

Result<Report> readDownload(const QString &path, const LogSettings &settings, const Task &task)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error{Error::Kind::Storage, Tr::tr("Cannot read %1: %2").arg(path, file.errorString())};
    return readResults(file, settings, task);
}

void adoptLog(JobResults &job, const Report &report, const Profile &profile)
{
    const Report artifacts = reportOfArtifacts(job, report);
    job.log = report.partial ? Availability::Partial : Availability::Read;
    job.bypassed = report.bypassed;
    job.reader = readerVersion;
    job.profile = QString::fromLatin1(profile.digest.toBase64());
    job.tests.clear();
    job.benchmarks.clear();
    job.gates.clear();
    job.account = report.account;
    mergeIntoJob(job, report, job.check.name);
    if (!job.readArtifacts.isEmpty())
        addArtifact(job, artifacts, {});
}

void addArtifact(JobResults &job, const Report &report, const QString &name)
{
    mergeIntoJob(job, report, name);
    if (report.tests.isEmpty())
        return;
    // Which steps failed is for the job's own log to say.
    for (const Gap &gap : report.account.gaps) {
        if (gap.kind != Gap::Kind::UnexplainedStep)
            job.account.gaps.append({gap.kind, 0, gap.text});
    }
}

bool wasReadOtherwise(const JobResults &job, const Profile &profile)
{
    return (job.log == Availability::Read || job.log == Availability::Partial)
           && (job.reader != readerVersion || job.profile != QLatin1StringView(profile.digest.toBase64()));
}

Result<PullDetail> loadDetailAsReadNow(Workspace &workspace, int number, const Task &task)
{
    const Result<PullRequest> pull = cachedPull(workspace, number);
    PRDESK_TRY(pull);
    Result<QList<std::pair<QString, JobResults>>> jobs = jobsBehind(workspace, *pull);
    PRDESK_TRY(jobs);
    const Downloads downloads(workspace);
    jobs->removeIf([&](const std::pair<QString, JobResults> &entry) {
        return !wasReadOtherwise(entry.second, workspace.profile())
               || !QFile::exists(downloads.keptLog(entry.second.check.id));
    });
    if (jobs->isEmpty())
        return loadDetail(workspace, number);

    ResultStore store(workspace.cache());
    for (auto &[commit, job] : *jobs) {
        const Result<QList<TestResult>> others = store.passedAndSkipped(job.check.id);
        PRDESK_TRY(others);
        job.tests += *others;
        // The stored reading stands if the log has gone meanwhile.
        if (const Result<Report> report = readDownload(downloads.keptLog(job.check.id), workspace.profile().logs, task))
            adoptLog(job, *report, workspace.profile());
        PRDESK_TRY(task.proceed());
    }
    // Judging reads the cache, so it runs in a transaction that is rolled back.
    std::optional<Result<PullDetail>> detail;
    const Result<void> undone = workspace.cache().transaction([&]() -> Result<void> {
        for (const auto &[commit, job] : std::as_const(*jobs))
            PRDESK_TRY(store.putJob(commit, job));
        detail = loadDetail(workspace, number);
        return Error{Error::Kind::Cancelled};
    });
    return detail ? *detail : undone.error();
}

} // namespace prdesk
