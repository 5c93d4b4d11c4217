#pragma once

#include "results/logs/logreader.h"

#include <set>

namespace prdesk {

/// One runner's runs in a log: whether each came to its summary, and named all the failures that it counts.
class TestRun
{
public:
    TestRun(LogContext &context, const QString &format);

    TestLedger &ledger() { return m_ledger; }
    bool isOpen() const { return m_start.has_value(); }
    qint64 namedFailures() const { return qint64(m_failed.size()); }
    qint64 namedPasses() const { return m_passes; }

    /// Begins a run, unless one is open.
    void open(const LogLine &line);
    TestLedger::Entry *record(Bytes name, TestStatus status, qint64 line, double seconds = 0, Bytes suite = {});
    /// The line of a summary. It ends the run, if one is open.
    void finish(const LogLine &line);
    /// A summary counts this many failures that nothing has named. They are listed as such unless the log may just
    /// lack their names.
    void addUnnamedFailures(qint64 count, const LogLine &line, bool listed = true);
    void forgetCounts();
    /// Ends a run that has no summary.
    void abandon(StepEnd end);
    /// Whether a test that began at this line, and never ended, has failed.
    bool blamesRunningTest(StepEnd end, qint64 line) const;

    /// While this is set, other runners' lines are the output of this one's tests.
    void setOuter(bool outer);
    bool isInner() const { return m_context.outerRun && m_context.outerRun != this; }

private:
    void close(bool finished);

    LogContext &m_context;
    TestLedger &m_ledger;
    std::optional<Gap> m_start;
    std::set<const TestLedger::Entry *> m_failed;
    qint64 m_passes = 0;
};

/// The message of a test that crashed or hung.
QString neverEndedMessage();

} // namespace prdesk
