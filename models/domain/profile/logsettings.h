#pragma once

#include "domain/report.h"

#include <QHash>
#include <QRegularExpression>

namespace prdesk {

/// How a test runner, or a repository's own script, prints its tests.
struct HouseTestFormat
{
    QString format;
    QList<QRegularExpression> starts;
    QList<QRegularExpression> headings; ///< name the test or the suite of the lines that follow
    QList<QRegularExpression> lines;    ///< each gives one test's outcome
    QList<QRegularExpression> outputs;  ///< open the output of a test that has failed
    QList<QRegularExpression> lists;    ///< open a list of tests, whose `items` follow
    QList<QRegularExpression> items;
    QList<QRegularExpression> summaries;
    QHash<QString, TestStatus> statuses;    ///< by the printed word, in lower case
    TestStatus status = TestStatus::Failed; ///< where the line has no such word
    bool retries = true;                    ///< a name that comes again is the same test, run again
    bool wraps = false;                     ///< other runners' lines are the output of its tests
    bool modules = false;                   ///< its tests hold cases, which stand for them where they are named
};

/// A repository's own way of printing a benchmark.
struct HouseBenchmarkFormat
{
    enum class Namesakes { Last, Repetitions, Apart };

    QString format;
    QString metric;
    QString unit;
    bool higherIsBetter = false;
    QList<QRegularExpression> headings; ///< name the benchmark of the lines that follow
    QRegularExpression line;
    std::optional<QRegularExpression> each;  ///< for a line that holds many benchmarks
    QList<QRegularExpression> regressions;   ///< name a benchmark that failed the job
    QHash<QString, BenchmarkVerdict> grades; ///< by the printed word, in lower case
    std::optional<BenchmarkVerdict> grade;   ///< where the line has no such word
    Namesakes namesakes = Namesakes::Last;
};
PRDESK_NAMES(HouseBenchmarkFormat::Namesakes, {Last, "last"}, {Repetitions, "repetitions"}, {Apart, "apart"})

/// Lines that may explain why a step failed.
struct CauseFormat
{
    Cause::Kind kind = Cause::Kind::Other;
    int rank = 0;           ///< the highest wins
    bool takesLast = false; ///< of equal ranks; otherwise the first wins
    bool proves = false;    ///< that something failed, whatever else the log says
    bool guess = false;     ///< it tells that something failed, but not what
    QList<QRegularExpression> lines;
};

/// The lines by which a log tells the outcome of a gate.
struct GateFormat
{
    Gate::Kind kind = Gate::Kind::Approval;
    QList<QRegularExpression> headings; ///< say what the next outcome is about
    QList<QRegularExpression> passed;
    QList<QRegularExpression> failed;
    QList<QRegularExpression> waived;
    QList<QRegularExpression> reasons;   ///< explain a failure
    QList<QRegularExpression> demands;   ///< ask for an approval, which fails the gate
    QList<QRegularExpression> approvers; ///< find the logins in a demand
};

struct LogSettings
{
    QList<QRegularExpression> failureFacts;
    QList<QRegularExpression> failedBanners;    ///< open the list of tests that failed the job
    QList<QRegularExpression> recoveredBanners; ///< open the list of tests that the job let pass
    QList<QRegularExpression> testNames;        ///< find a test's operator, device and dtype in its name
    QList<CauseFormat> causes;
    QList<QRegularExpression> stepFailures; ///< how other CI services than Actions end a failed step
    QList<QRegularExpression> afterwords;   ///< may follow a failure without being another
    QList<QRegularExpression> epilogues;    ///< begin the tidying that ends a step
    QList<QRegularExpression> failureSigns; ///< the verdicts of runners that no reader knows
    QList<QRegularExpression> bypasses;
    QList<HouseTestFormat> tests;
    QList<HouseBenchmarkFormat> benchmarks;
    QList<GateFormat> gates;
};

} // namespace prdesk
