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
        addBenchmark(benchmark, source);
    for (const Gate &gate : report.gates)
        addGate(gate);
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
    if (!m_unnamed.contains(tests.size()) || unnamed.size() < m_unnamed.value(tests.size()).size())
        m_unnamed.insert(tests.size(), unnamed);
}

void ReportMerger::addBenchmark(BenchmarkResult benchmark, const QString &source)
{
    if (const qsizetype index = m_benchmarkIndexes.value({benchmark.name, benchmark.metric}, -1); index >= 0) {
        BenchmarkResult &known = m_report.benchmarks[index];
        const double value = benchmark.value.value_or(0);
        if (std::abs(known.value.value_or(0) - value) <= roundingShare * std::abs(value)) {
            if (benchmark.samples.size() > known.samples.size())
                known = benchmark;
            return;
        }
        benchmark.name += u" ("_s + source + u')';
    }
    m_benchmarkIndexes.insert({benchmark.name, benchmark.metric}, m_report.benchmarks.size());
    m_report.benchmarks << benchmark;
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
    for (const QList<TestResult> &unnamed : m_unnamed) {
        for (const TestResult &test : unnamed)
            report.tests << unnamedTest(test.status, report.tests.size() + 1);
    }
    report.bypassed &= report.tests.isEmpty() && report.benchmarks.isEmpty();
    return report;
}

} // namespace prdesk
