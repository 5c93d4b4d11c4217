#include "rules/ci/blame.h"

#include "domain/prose.h"
#include "domain/tr.h"

#include <QLocale>
#include <QRegularExpression>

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

Blame blameCauseByBaseline(const Cause &cause, const RunOutcome &there, const FailureContext &context)
{
    const QString &branch = context.branch;
    const QString commit = shortCommit(context.baseline);
    if (commit.isEmpty())
        return {TestVerdict::Unknown, Tr::tr("This job has no results on %1 to compare with.").arg(branch)};
    if (there.failed.contains(causeKey(cause)))
        return {TestVerdict::Trunk, Tr::tr("It also fails in this job on %1 at %2.").arg(branch, commit)};
    if (there.complete)
        return {TestVerdict::New, Tr::tr("It does not happen on %1 at %2.").arg(branch, commit)};
    return {TestVerdict::Unknown,
            Tr::tr("This job fails on %1 at %2 too, but not with this line.").arg(branch, commit)};
}

/// Adds what the pull request changes, and what other pull requests show.
Blame weighBlame(const Blame &baseline, const FailureContext &context, const CiSettings &settings)
{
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

} // namespace

Blame blameFailure(const TestResult &test, const FailureContext &context, const CiSettings &settings)
{
    return weighBlame(blameByBaseline(test, context), context, settings);
}

bool dependsOnOtherPulls(const TestResult &test, const FailureContext &context)
{
    const bool failsThere = context.atBaseline && context.atBaseline->status == TestStatus::Failed;
    return context.touchedPath.isEmpty()
           && !(failsThere && blameByBaseline(test, context).verdict == TestVerdict::Trunk);
}

Blame blameCause(const Cause &cause, const RunOutcome &atBaseline, const FailureContext &context,
                 const CiSettings &settings)
{
    Blame baseline = blameCauseByBaseline(cause, atBaseline, context);
    if (cause.kind == Cause::Kind::Infrastructure && baseline.verdict != TestVerdict::Trunk)
        baseline = {TestVerdict::Unknown, Tr::tr("The machinery of CI failed, so a re-run may pass.")};
    return weighBlame(baseline, context, settings);
}

QString pathBehindCause(const Cause &cause, const QStringList &paths)
{
    static const QRegularExpression separator(uR"([^\w.+-]+)"_s, QRegularExpression::UseUnicodePropertiesOption);
    const QStringList words = cause.text.split(separator, Qt::SkipEmptyParts);
    const auto named = std::ranges::find_if(paths, [&](const QString &path) {
        const QString name = path.section(u'/', -1);
        // A linker names the object file.
        return name.contains(u'.') && (words.contains(name) || words.contains(name + u".o"_s));
    });
    return named == paths.end() ? QString() : *named;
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

bool isUnrelatedFailure(const JobResults &job, const QList<JudgedTest> &tests, const QList<JudgedBenchmark> &benchmarks,
                        const QList<JudgedCause> &causes)
{
    // A job that was cut short, or not read in full, may hide a failure of the author's.
    const bool ended =
        job.check.outcome == u"FAILURE" || (job.check.outcome == u"CANCELLED" && failedByInfrastructure(job));
    if (!ended || job.availability() != Availability::Read || job.guessed || !gapsOf(job).isEmpty())
        return false;

    const auto testIsExcused = [](const JudgedTest &test) { return isExcused(test); };
    const auto testIsTheAuthors = [](const JudgedTest &test) { return test.verdict && !isExcused(test); };
    const auto causeIsExcused = [](const JudgedCause &cause) { return isExcused(cause); };
    // A failed build is a gate and a cause at once, and is judged as the cause.
    const bool buildIsJudged = std::ranges::any_of(causes, [](const JudgedCause &judged) {
        return judged.cause.kind == Cause::Kind::Build || judged.cause.kind == Cause::Kind::Link;
    });
    const auto failsTheJob = [&](const Gate &gate) {
        return !gate.passed && gate.kind != Gate::Kind::Approval && !(gate.kind == Gate::Kind::Build && buildIsJudged);
    };
    const bool stepsAreJudged =
        std::ranges::count(job.account.steps, FailedStep::Explanation::Gate, &FailedStep::explanation)
        <= std::ranges::count(job.gates, false, &Gate::passed);
    const auto regressed = [](const JudgedBenchmark &benchmark) {
        return benchmark.comparison.verdict == BenchmarkVerdict::Regressed;
    };
    return stepsAreJudged && (!causes.isEmpty() || std::ranges::any_of(tests, testIsExcused))
           && causes.size() == knownCauses(job).size() && std::ranges::all_of(causes, causeIsExcused)
           && std::ranges::none_of(tests, testIsTheAuthors) && std::ranges::none_of(job.gates, failsTheJob)
           && std::ranges::none_of(benchmarks, regressed);
}

bool isSharedFailure(std::optional<TestVerdict> verdict)
{
    return verdict == TestVerdict::Trunk || verdict == TestVerdict::Widespread;
}

bool isExcused(const JudgedTest &test)
{
    return isSharedFailure(test.verdict);
}

bool isExcused(const JudgedCause &cause)
{
    return isSharedFailure(cause.verdict)
           || (cause.cause.kind == Cause::Kind::Infrastructure && cause.verdict != TestVerdict::New);
}

QString shortCommit(const QString &oid)
{
    return oid.left(7);
}

} // namespace prdesk
