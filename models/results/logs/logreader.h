#pragma once

#include "results/core/failureoutput.h"

#include <memory>

namespace prdesk {

struct LogLine
{
    Bytes text; ///< with no timestamp, colours or line ending
    qint64 number = 0;
    bool echo = false;    ///< looks like a command shown by `set -x`: part of an excerpt at most, never a result
    bool unended = false; ///< the last, with no line ending: it may have been cut anywhere
};

/// What the readers of one log share.
struct LogContext
{
    const LogSettings &settings;
    FailureFacts facts;
    /// While CTest runs, what other test frameworks and compilers print is the output of one of its tests.
    bool insideTestRun = false;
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
    /// A step of the job is over, so nothing more of its output follows.
    virtual void endStep(bool /*failed*/) {}
    /// Adds what was read to the report, and gives the name of the format if it was met.
    virtual QString finish(Report &report) = 0;
};

std::unique_ptr<LogReader> makeCtestLogReader(LogContext &context);
std::unique_ptr<LogReader> makeGtestLogReader(LogContext &context);
std::unique_ptr<LogReader> makePytestLogReader(LogContext &context);
std::unique_ptr<LogReader> makeUnittestLogReader(LogContext &context);
std::unique_ptr<LogReader> makeHouseTestReader(LogContext &context);
std::unique_ptr<LogReader> makeGbenchConsoleReader(LogContext &context);
std::unique_ptr<LogReader> makeGbenchCsvReader(LogContext &context);
std::unique_ptr<LogReader> makeHouseBenchmarkReader(LogContext &context);
std::unique_ptr<LogReader> makeGateReader(LogContext &context);
std::unique_ptr<LogReader> makeBuildErrorReader(LogContext &context);
std::unique_ptr<LogReader> makeBypassReader(LogContext &context);

} // namespace prdesk
