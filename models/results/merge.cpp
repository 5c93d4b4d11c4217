#include "results/merge.h"

#include "domain/tr.h"
#include "results/core/failureoutput.h"
#include "rules/ci/jobresults.h"

#include <algorithm>
#include <cmath>

namespace prdesk {
namespace {

/// A console table rounds what the JSON beside it gives in full.
constexpr double roundingShare = 0.005;
constexpr qsizetype mostComparedNamesakes = 100;

int gravity(TestStatus status)
{
    switch (status) {
    case TestStatus::Failed:
        return 3;
    case TestStatus::Flaky:
        return 2;
    case TestStatus::Passed:
        return 1;
    case TestStatus::Skipped:
        break;
    }
    return 0;
}

void joinTests(TestResult &known, const TestResult &other)
{
    const qint64 line = known.line > 0 ? known.line : other.line;
    if (std::pair(gravity(other.status), detailRank(other)) > std::pair(gravity(known.status), detailRank(known)))
        known = other;
    if (known.line == 0)
        known.line = line;
}

} // namespace

void ReportMerger::add(const Report &report, const QString &source)
{
    for (const QString &format : report.format.split(u'+', Qt::SkipEmptyParts)) {
        if (!m_formats.contains(format))
            m_formats << format;
    }
    addTests(report.tests);
    for (const BenchmarkResult &benchmark : report.benchmarks)
        addBenchmark(benchmark, {source, report.format});
    for (const Gate &gate : report.gates)
        addGate(gate);
    addAccount(report.account);
    m_report.partial |= report.partial;
    m_report.bypassed |= report.bypassed;
}

void ReportMerger::addTests(const QList<TestResult> &tests)
{
    const qsizetype earlier = m_report.tests.size();
    QHash<QString, qsizetype> occurrences;
    QList<TestResult> unnamed;
    for (const TestResult &test : tests) {
        if (isUnnamed(test)) {
            unnamed << test;
            continue;
        }
        const QString key = testKey(test);
        const qsizetype occurrence = occurrences[key]++;
        qsizetype index = m_testIndexes.value(key).value(occurrence, -1);
        // A log gives no suite, so there the bare name decides.
        if (index < 0 && !test.suite.isEmpty() && key != test.name) {
            const qsizetype bare = m_testIndexes.value(test.name).value(0, -1);
            index = bare >= 0 && m_report.tests.at(bare).suite.isEmpty() ? bare : -1;
        }
        if (index >= 0 && index < earlier) {
            joinTests(m_report.tests[index], test);
            continue;
        }
        m_testIndexes[key] << m_report.tests.size();
        if (key != test.name)
            m_testIndexes[test.name] << m_report.tests.size();
        m_report.tests << test;
    }
    // Failures that nothing names may be other ones in each report, and must never be lost.
    const auto hasFailed = [](const TestResult &test) { return test.status == TestStatus::Failed; };
    std::copy_if(unnamed.cbegin(), unnamed.cend(), std::back_inserter(m_report.tests), hasFailed);
    unnamed.removeIf(hasFailed);
    if (!m_unnamed.contains(tests.size()) || unnamed.size() < m_unnamed.value(tests.size()).size())
        m_unnamed.insert(tests.size(), unnamed);
}

void ReportMerger::addBenchmark(const BenchmarkResult &benchmark, const Origin &origin)
{
    QList<qsizetype> &namesakes = m_benchmarkIndexes[{benchmark.name, benchmark.metric}];
    const double value = benchmark.value.value_or(0);
    for (const qsizetype index : std::as_const(namesakes).first(std::min(namesakes.size(), mostComparedNamesakes))) {
        BenchmarkResult &known = m_report.benchmarks[index];
        if (m_origins[index].format != origin.format
            && std::abs(known.value.value_or(0) - value) <= roundingShare * std::abs(value)) {
            if (benchmark.samples.size() > known.samples.size())
                known = benchmark;
            return;
        }
    }
    namesakes << m_report.benchmarks.size();
    m_report.benchmarks << benchmark;
    m_origins << origin;
}

void ReportMerger::addAccount(const FailureAccount &account)
{
    if (!m_report.account.cause)
        m_report.account.cause = account.cause;
    m_report.account.steps += account.steps;
    m_report.account.gaps += account.gaps;
}

void ReportMerger::addGate(const Gate &gate)
{
    const auto known = std::find_if(m_report.gates.begin(), m_report.gates.end(),
                                    [&gate](const Gate &other) { return other.kind == gate.kind; });
    if (known == m_report.gates.end())
        m_report.gates << gate;
    else if (known->passed && !gate.passed)
        *known = gate;
}

Report ReportMerger::merged() const
{
    Report report = m_report;
    report.format = m_formats.join(u'+');
    // Every namesake takes its source, so that the order of the sources does not matter.
    for (const QList<qsizetype> &namesakes : m_benchmarkIndexes) {
        for (const qsizetype index : namesakes) {
            if (namesakes.size() > 1 && !m_origins[index].source.isEmpty())
                report.benchmarks[index].name += u" ("_s + m_origins[index].source + u')';
        }
    }
    for (const QList<TestResult> &unnamed : m_unnamed) {
        for (const TestResult &test : unnamed)
            report.tests << unnamedTest(test.status, report.tests.size() + 1);
    }
    report.bypassed &= report.tests.isEmpty() && report.benchmarks.isEmpty();
    return report;
}

} // namespace prdesk
