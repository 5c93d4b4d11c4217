#include "results/logs/testledger.h"

#include "results/core/readlimits.h"
#include "results/core/unnamedtests.h"

#include <QCryptographicHash>

#include <algorithm>

namespace prdesk {
namespace {

constexpr qint64 mostExplainedFailures = 6;
constexpr size_t testNameBytes = 1024;

/// A long name is cut, but stays apart from others that start the same.
std::string shortTestName(Bytes name)
{
    if (name.size() <= testNameBytes)
        return std::string(name);
    const QByteArray digest =
        QCryptographicHash::hash(QByteArrayView(name.data(), qsizetype(name.size())), QCryptographicHash::Sha1);
    return std::string(name.substr(0, testNameBytes)) + "… " + digest.toHex().left(12).toStdString();
}

std::string ledgerKey(Bytes name, Bytes suite)
{
    return suite.empty() ? shortTestName(name) : shortTestName(suite) + '\n' + shortTestName(name);
}

} // namespace

bool TestLedger::Entry::wantsOutput() const
{
    return failures <= mostExplainedFailures && !result.mismatch;
}

void TestLedger::Entry::explain(const FailureOutput &output, const QString &message, qint64 line)
{
    TestResult account{
        .name = result.name, .suite = result.suite, .seconds = result.seconds, .message = message, .line = line};
    output.describe(account);
    if (detailRank(account) <= detailRank(result) && !result.message.isEmpty())
        return;
    for (QString TestResult::*field : {&TestResult::operatorName, &TestResult::place, &TestResult::dtype}) {
        if ((account.*field).isEmpty())
            account.*field = result.*field;
    }
    result = account;
}

TestStatus TestLedger::Entry::status() const
{
    if (failures > 0)
        return lastRunFailed ? TestStatus::Failed : TestStatus::Flaky;
    return passes > 0 ? TestStatus::Passed : TestStatus::Skipped;
}

TestLedger::Entry *TestLedger::find(Bytes name, Bytes suite)
{
    const std::string longKey = suite.empty() && name.size() <= testNameBytes ? std::string() : ledgerKey(name, suite);
    const Bytes key = longKey.empty() ? name : Bytes(longKey);
    if (m_next >= m_keys.size() || m_keys[m_next] != key) {
        const auto found = m_indexes.find(key);
        if (found == m_indexes.end())
            return nullptr;
        m_next = found->second;
    }
    return &m_entries[m_next++];
}

TestLedger::Entry *TestLedger::record(Bytes name, TestStatus status, qint64 line, double seconds, Bytes suite)
{
    Entry *entry = find(name, suite);
    if (!entry) {
        if (qint64(m_entries.size()) == readlimits::results) {
            m_context.noteTooManyResults();
            return nullptr;
        }
        entry = &m_entries.emplace_back(Entry{
            .result = {.name = decoded(shortTestName(name)), .suite = decoded(shortTestName(suite)), .line = line}});
        m_indexes.emplace(m_keys.emplace_back(ledgerKey(name, suite)), m_entries.size() - 1);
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
    const qint64 room = readlimits::unnamedTests - m_unnamed.size();
    if (count > room)
        m_context.noteTooManyResults();
    m_unnamed.insert(m_unnamed.size(), std::clamp<qint64>(count, 0, room), status);
}

void TestLedger::addTo(Report &report)
{
    if (std::exchange(m_added, true))
        return;
    report.tests.reserve(report.tests.size() + qsizetype(m_entries.size()) + m_unnamed.size());
    for (const Entry &entry : m_entries) {
        report.tests << entry.result;
        report.tests.last().status = entry.status();
    }
    for (const TestStatus status : m_unnamed)
        report.tests << unnamedTest(status, report.tests.size() + 1);
}

} // namespace prdesk
