#include "results/logs/testrun.h"

#include "domain/tr.h"

namespace prdesk {

TestRun::TestRun(LogContext &context, const QString &format)
    : m_context(context), m_ledger(context.ledgers.try_emplace(format, context.reading).first->second)
{}

void TestRun::open(const LogLine &line)
{
    if (m_start)
        return;
    m_start = Gap{Gap::Kind::UnfinishedRunner, line.number, quoted(line)};
    forgetCounts();
    m_context.steps.beginRun();
    m_context.steps.claim(line);
}

void TestRun::forgetCounts()
{
    m_failed.clear();
    m_passes = 0;
}

TestLedger::Entry *TestRun::record(Bytes name, TestStatus status, qint64 line, double seconds, Bytes suite)
{
    TestLedger::Entry *entry = m_ledger.record(name, status, line, seconds, suite);
    m_passes += int(status == TestStatus::Passed);
    if (entry && status == TestStatus::Failed) {
        m_failed.insert(entry);
        m_context.steps.noteFailedTest(*entry);
    }
    return entry;
}

void TestRun::close(bool finished)
{
    setOuter(false);
    if (!m_start)
        return;
    if (!finished)
        m_context.steps.addGap(*m_start);
    m_start.reset();
    m_context.steps.endRun(finished, !m_failed.empty());
}

void TestRun::finish(const LogLine &line)
{
    close(true);
    m_context.steps.claim(line);
}

void TestRun::addUnnamedFailures(qint64 count, const LogLine &line, bool listed)
{
    if (count <= 0)
        return;
    m_context.steps.addGap({Gap::Kind::UnnamedFailures, line.number, quoted(line)});
    m_context.steps.noteUnnamedFailures();
    if (listed)
        m_ledger.recordUnnamed(TestStatus::Failed, count);
}

void TestRun::abandon(StepEnd end)
{
    m_context.endedInRun |= m_start && end == StepEnd::LogEnded;
    close(false);
}

bool TestRun::blamesRunningTest(StepEnd end, qint64 line) const
{
    return end == StepEnd::LogEnded ? m_context.steps.diedSince(line) : end != StepEnd::Interrupted;
}

void TestRun::setOuter(bool outer)
{
    if (!isInner())
        m_context.outerRun = outer ? this : nullptr;
}

QString neverEndedMessage()
{
    return Tr::tr("The test began and never ended.");
}

} // namespace prdesk
