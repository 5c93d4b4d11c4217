#pragma once

#include "results/core/failureoutput.h"
#include "results/logs/logline.h"
#include "results/logs/stepaccounts.h"
#include "results/logs/testledger.h"

#include <map>
#include <memory>

namespace prdesk {

class TestRun;

/// What the readers of one log share.
struct LogContext
{
    explicit LogContext(ReadContext &reading)
        : reading(reading), settings(reading.settings()), facts(reading), steps(reading)
    {}

    LinePatterns patterns(const QList<QRegularExpression> &list) const { return {list, reading}; }

    ReadContext &reading;
    const LogSettings &settings;
    FailureFacts facts;
    StepAccounts steps;
    /// By format, so that a script's lines about a runner's tests join what the runner said.
    std::map<QString, TestLedger> ledgers;
    /// While such a runner as CTest runs, what other runners print is the output of one of its tests.
    const TestRun *outerRun = nullptr;
    bool endedInRun = false;
};

/// Reads one format out of a log. Every reader sees the same log, since a job may print several formats.
class LogReader
{
public:
    enum class Wants { Cues, NextLine };

    virtual ~LogReader() = default;

    /// A reader is shown only the lines that hold one of these, and those it asks for. See CueSet for their length.
    virtual Cues cues() const = 0;
    virtual Wants read(const LogLine &line) = 0;
    /// A step of the job is over, or the log is, so nothing more of its output follows.
    virtual void endStep(StepEnd) {}
    /// Adds what was read to the report, and gives the name of the format if it was met.
    virtual QString finish(Report &report) = 0;
};

std::unique_ptr<LogReader> makeCtestLogReader(LogContext &context);
std::unique_ptr<LogReader> makeGtestLogReader(LogContext &context);
std::unique_ptr<LogReader> makePytestLogReader(LogContext &context);
std::unique_ptr<LogReader> makeUnittestLogReader(LogContext &context);
std::unique_ptr<LogReader> makeCatch2LogReader(LogContext &context);
std::unique_ptr<LogReader> makeHouseTestReader(LogContext &context);
std::unique_ptr<LogReader> makeGbenchConsoleReader(LogContext &context);
std::unique_ptr<LogReader> makeGbenchCsvReader(LogContext &context);
std::unique_ptr<LogReader> makePytestBenchmarkTableReader(LogContext &context);
std::unique_ptr<LogReader> makeCatch2BenchmarkReader(LogContext &context);
std::unique_ptr<LogReader> makeLlamaBenchReader(LogContext &context);
std::unique_ptr<LogReader> makeBenchdnnPerfReader(LogContext &context);
std::unique_ptr<LogReader> makeHouseBenchmarkReader(LogContext &context);
std::unique_ptr<LogReader> makeGateReader(LogContext &context);
std::unique_ptr<LogReader> makeBypassReader(LogContext &context);

} // namespace prdesk
