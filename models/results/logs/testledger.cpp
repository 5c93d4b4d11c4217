#include "results/logs/testledger.h"

#include "results/core/readlimits.h"
#include "results/core/unnamedtests.h"

#include <algorithm>

namespace prdesk {
namespace {

constexpr qint64 mostExplainedFailures = 6;
constexpr qint64 mostUnnamedTests = 100'000;
constexpr size_t testNameBytes = 1024;

} // namespace

bool TestLedger::Entry::wantsOutput() const
{
    return failures <= mostExplainedFailures && !result.mismatch;
}

void TestLedger::Entry::explain(const FailureOutput &output, const QString &message, qint64 line)
{
    TestResult account{.name = result.name, .seconds = result.seconds, .message = message, .line = line};
    output.describe(account);
    if (detailRank(account) > detailRank(result) || result.message.isEmpty())
        result = account;
}

TestStatus TestLedger::Entry::status() const
{
    if (failures > 0)
        return lastRunFailed ? TestStatus::Failed : TestStatus::Flaky;
    return passes > 0 ? TestStatus::Passed : TestStatus::Skipped;
}

TestLedger::Entry *TestLedger::find(Bytes name)
{
    const auto found = m_byName.find(name.substr(0, testNameBytes));
    return found == m_byName.end() ? nullptr : found->second;
}

TestLedger::Entry *TestLedger::record(Bytes name, TestStatus status, qint64 line, double seconds)
{
    name = name.substr(0, testNameBytes);
    Entry *entry = find(name);
    if (!entry) {
        m_overflowed = qint64(m_entries.size()) == readlimits::results;
        if (m_overflowed)
            return nullptr;
        entry = &m_entries.emplace_back(Entry{.result = {.name = decoded(name), .line = line}});
        m_byName.emplace(name, entry);
    }
    if (status == TestStatus::Skipped)
        return entry;
    if (status != TestStatus::Passed && entry->failures++ == 0)
        entry->result.line = line;
    entry->passes += int(status != TestStatus::Failed);
    entry->lastRunFailed = status == TestStatus::Failed;
    entry->result.seconds = seconds;
    return entry;
}

void TestLedger::recordUnnamed(TestStatus status, qint64 count)
{
    m_unnamed.insert(m_unnamed.size(), std::clamp<qint64>(count, 0, mostUnnamedTests - m_unnamed.size()), status);
}

void TestLedger::addTo(Report &report) const
{
    report.tests.reserve(report.tests.size() + qsizetype(m_entries.size()) + m_unnamed.size());
    for (const Entry &entry : m_entries) {
        report.tests << entry.result;
        report.tests.last().status = entry.status();
    }
    for (const TestStatus status : m_unnamed)
        report.tests << unnamedTest(status, report.tests.size() + 1);
    report.partial |= m_overflowed;
}

} // namespace prdesk
