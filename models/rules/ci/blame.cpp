#include "rules/ci/blame.h"

#include "domain/prose.h"
#include "domain/tr.h"

#include <algorithm>

namespace prdesk {

namespace {

QString otherPullsSentence(const QList<int> &pulls)
{
    constexpr qsizetype named = 5;
    QStringList numbers;
    for (const int number : pulls.first(std::min(named, pulls.size())))
        numbers.append(u"#%1"_s.arg(number));
    if (pulls.size() > named)
        numbers.append(u"…"_s);
    const QString count = QLocale().toString(pulls.size());
    return (pulls.size() == 1 ? Tr::tr("It fails in this job in %1 pull request by another author (%2).")
                              : Tr::tr("It fails in this job in %1 pull requests by other authors (%2)."))
        .arg(count, joinNames(numbers));
}

/// What the baseline alone says.
Blame blameByBaseline(const TestResult &test, const FailureContext &context)
{
    const QString &branch = context.branch;
    const QString commit = shortCommit(context.baseline);
    if (commit.isEmpty())
        return {TestVerdict::Unknown, Tr::tr("This job has no results on %1 to compare with.").arg(branch)};
    if (!context.atBaseline)
        return {TestVerdict::Unknown, Tr::tr("It did not run in this job on %1 at %2.").arg(branch, commit)};

    const TestResult &base = *context.atBaseline;
    if (base.status == TestStatus::Flaky)
        return {TestVerdict::New, Tr::tr("It passes on %1 at %2, after a retry.").arg(branch, commit)};
    if (base.status != TestStatus::Failed)
        return {TestVerdict::New, Tr::tr("It passes on %1 at %2.").arg(branch, commit)};

    const auto onlyHere =
        std::ranges::find_if(test.failedCases, [&](const QString &name) { return !base.failedCases.contains(name); });
    if (onlyHere == test.failedCases.end())
        return {TestVerdict::Trunk, Tr::tr("It also fails in this job on %1 at %2.").arg(branch, commit)};
    if (base.failedCases.isEmpty()) {
        return {TestVerdict::Unknown,
                Tr::tr("It fails on %1 at %2 too, but that run does not say in which cases.").arg(branch, commit)};
    }
    return {TestVerdict::New,
            Tr::tr("It fails on %1 at %2 too, but its case %3 fails only here.").arg(branch, commit, *onlyHere)};
}

} // namespace

Blame blameFailure(const TestResult &test, const FailureContext &context, const CiSettings &settings)
{
    const Blame baseline = blameByBaseline(test, context);
    const bool touched = !context.touchedPath.isEmpty();
    const bool widespread = context.otherPulls.size() >= settings.widespreadPulls;
    const TestVerdict verdict = touched                                                ? TestVerdict::New
                                : widespread && baseline.verdict != TestVerdict::Trunk ? TestVerdict::Widespread
                                                                                       : baseline.verdict;
    QStringList sentences{baseline.evidence};
    if (!context.otherPulls.isEmpty())
        sentences.insert(verdict == TestVerdict::Widespread ? 0 : 1, otherPullsSentence(context.otherPulls));
    if (touched)
        sentences.prepend(Tr::tr("This pull request changes %1.").arg(context.touchedPath));
    return {verdict, joinSentences(sentences)};
}

QHash<QString, TestResult> failuresAmong(const QList<JobResults> &jobs)
{
    QHash<QString, TestResult> failures;
    for (const JobResults &job : jobs) {
        for (const TestResult &test : job.tests) {
            if (!isFailedOrFlaky(test))
                continue;
            TestResult &known = failures[testKey(test)];
            if (known.status != TestStatus::Failed)
                known = test;
            else if (test.status == TestStatus::Failed)
                known.failedCases += test.failedCases;
        }
    }
    return failures;
}

bool isUnrelatedFailure(const JobResults &job, const QList<JudgedTest> &tests, const QList<JudgedBenchmark> &benchmarks)
{
    // A job that was cut short, or not read in full, may hide a failure of the author's.
    if (job.check.outcome != u"FAILURE" || job.availability() != Availability::Read || job.guessed)
        return false;
    const auto isTheAuthors = [](const JudgedTest &test) { return test.verdict && !isExcused(test); };
    const auto failsTheJob = [](const Gate &gate) { return !gate.passed && gate.kind != Gate::Kind::Approval; };
    const auto regressed = [](const JudgedBenchmark &benchmark) {
        return benchmark.comparison.verdict == BenchmarkVerdict::Regressed;
    };
    return std::ranges::any_of(tests, isExcused) && std::ranges::none_of(tests, isTheAuthors)
           && std::ranges::none_of(job.gates, failsTheJob) && std::ranges::none_of(benchmarks, regressed);
}

bool isExcused(const JudgedTest &test)
{
    return test.verdict == TestVerdict::Trunk || test.verdict == TestVerdict::Widespread;
}

QString shortCommit(const QString &oid)
{
    return oid.left(7);
}

} // namespace prdesk
