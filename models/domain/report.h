#pragma once

#include "domain/names.h"

#include <QStringList>

#include <optional>

namespace prdesk {

enum class TestStatus { Passed, Failed, Flaky, Skipped };
PRDESK_NAMES(TestStatus, {Passed, "passed"}, {Failed, "failed"}, {Flaky, "flaky"}, {Skipped, "skipped"})
enum class BenchmarkVerdict { Unknown, Unchanged, Improved, Doubtful, Regressed };
PRDESK_NAMES(BenchmarkVerdict, {Unknown, "unknown"}, {Unchanged, "unchanged"}, {Improved, "improved"},
             {Doubtful, "doubtful"}, {Regressed, "regressed"})

/// How far a numeric test missed.
struct Mismatch
{
    std::optional<double> rtol;
    std::optional<double> atol;
    std::optional<double> maxAbsDiff;
    std::optional<double> maxRelDiff;
    std::optional<double> gradientDiff;
    std::optional<double> gradientLimit;
    qint64 wrongElements = 0;
    qint64 totalElements = 0;
};

struct TestResult
{
    QString name;
    QString suite;
    TestStatus status = TestStatus::Passed;
    double seconds = 0;
    QString message;
    QString excerpt; ///< a bounded piece of the failure's output
    qint64 line = 0; ///< of the log, from 1; 0 when it came from a report file
    QStringList failedCases;
    QString operatorName; ///< where the failure prints it
    QString place;        ///< the device, as printed
    QString dtype;        ///< where its name gives it
    QString command;      ///< that runs it alone, where the log prints one; as untrusted as the rest of the log
    std::optional<Mismatch> mismatch;
};

struct BenchmarkResult
{
    QString name;
    QString metric;
    QString unit;          ///< "ns" for every time whose unit is known
    QList<double> samples; ///< one for each repetition
    std::optional<double> value;
    bool higherIsBetter = false;
    // Set only where the log itself compares.
    std::optional<double> base;
    std::optional<double> changePct;
    std::optional<BenchmarkVerdict> grade;
};

struct Gate
{
    enum class Kind { Approval, Coverage, Template, ModelBenchmark, Build };

    Kind kind = Kind::Build;
    bool passed = false;
    QString detail;
    QList<QStringList> approvers; ///< one login from each list must approve
    qint64 line = 0;
};
PRDESK_NAMES(Gate::Kind, {Approval, "approval"}, {Coverage, "coverage"}, {Template, "template"},
             {ModelBenchmark, "model-benchmark"}, {Build, "build"})

/// The line that explains a failure which no test explains.
struct Cause
{
    enum class Kind { Other, Build, Link, Crash, Timeout, OutOfMemory, Import, Lint, Infrastructure, Cancelled };

    Kind kind = Kind::Other;
    qint64 line = 0; ///< of the log, from 1; 0 when it came from a report file
    QString text;
};
PRDESK_NAMES(Cause::Kind, {Other, "other"}, {Build, "build"}, {Link, "link"}, {Crash, "crash"}, {Timeout, "timeout"},
             {OutOfMemory, "out-of-memory"}, {Import, "import"}, {Lint, "lint"}, {Infrastructure, "infrastructure"},
             {Cancelled, "cancelled"})

/// A step of a job that failed. A log that marks no steps is one step.
struct FailedStep
{
    enum class Explanation {
        None,  ///< its cause is only a guess, such as its last line, and proves nothing
        Tests, ///< tests failed in it
        Gate,  ///< a gate failed in it, or it named a benchmark that failed the job
        Cause, ///< a pattern of the profile knows its cause
    };

    QString name;    ///< its command, where the log shows it
    qint64 line = 0; ///< where it ends
    Explanation explanation = Explanation::None;
    std::optional<Cause> cause; ///< unless tests explain it
    QStringList causeLines;     ///< each distinct line that is as telling as the cause, its own among them
};
PRDESK_NAMES(FailedStep::Explanation, {None, "none"}, {Tests, "tests"}, {Gate, "gate"}, {Cause, "cause"})

/// A reason to think that more failed than a report names.
struct Gap
{
    enum class Kind {
        UnexplainedStep,  ///< a step failed, and nothing known says why
        UnfinishedRunner, ///< a runner started and never came to its summary
        UnnamedFailures,  ///< a summary counts more failures than are named
        UnreadOutput,     ///< the step went on to something that no reader knows, and that may have failed too
        Cut,              ///< a limit was reached, or the input is damaged
    };

    Kind kind = Kind::UnexplainedStep;
    qint64 line = 0;
    QString text; ///< the log's own line; for Cut, what was cut, where that is known
};
PRDESK_NAMES(Gap::Kind, {UnexplainedStep, "unexplained-step"}, {UnfinishedRunner, "unfinished-runner"},
             {UnnamedFailures, "unnamed-failures"}, {UnreadOutput, "unread-output"}, {Cut, "cut"})

/// How far a failure is accounted for. It is in full only where there are no gaps.
struct FailureAccount
{
    std::optional<Cause> cause; ///< of the first failed step that has one; none where tests explain all
    QList<FailedStep> steps;
    QList<Gap> gaps;
};

/// Stored with cached results. Raise it whenever the same input would be read differently.
constexpr int readerVersion = 2;

/// What one log, result file or archive holds.
struct Report
{
    QString format; ///< empty when nothing in it was recognised
    QList<TestResult> tests;
    QList<BenchmarkResult> benchmarks;
    QList<Gate> gates;
    FailureAccount account;
    bool partial = false;  ///< cut short or damaged; what could be read is here
    bool bypassed = false; ///< the job says that it skipped its work
};

/// A benchmark beside its base.
struct Comparison
{
    BenchmarkResult head;
    QList<double> baseSamples;
    std::optional<double> base;
    std::optional<double> changePct;
    std::optional<double> pValue;
    BenchmarkVerdict verdict = BenchmarkVerdict::Unknown;
    QString evidence;
};

} // namespace prdesk
