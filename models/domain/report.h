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

/// What one log, result file or archive holds.
struct Report
{
    QString format; ///< empty when nothing in it was recognised
    QList<TestResult> tests;
    QList<BenchmarkResult> benchmarks;
    QList<Gate> gates;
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
