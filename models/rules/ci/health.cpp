#include "rules/ci/health.h"

#include "rules/ci/benchmarktable.h"
#include "rules/ci/jobresults.h"
#include "rules/ci/wording.h"

#include <QMap>
#include <QSet>

#include <algorithm>

namespace prdesk {

namespace {

class HealthList
{
public:
    HealthEntry &add(const QString &name, int pull, const QString &backend = {})
    {
        HealthEntry &entry = m_entries[name];
        entry.name = name;
        ++entry.count;
        if (entry.pulls.isEmpty() || entry.pulls.last() != pull)
            entry.pulls.append(pull);
        if (!backend.isEmpty() && !entry.backends.contains(backend))
            entry.backends.append(backend);
        return entry;
    }

    QList<HealthEntry> ranked() const
    {
        QList<HealthEntry> entries = m_entries.values();
        std::ranges::stable_sort(entries, std::greater(), [](const HealthEntry &entry) {
            return std::tuple(entry.pulls.size(), entry.worstLossPct.value_or(0), entry.count);
        });
        return entries;
    }

private:
    QMap<QString, HealthEntry> m_entries;
};

void addOtherFailures(HealthList &list, const PullFindings &pull)
{
    QSet<qint64> gated;
    for (const JudgedGate &judged : pull.findings.gates) {
        const Gate &gate = judged.gate;
        if (!gate.passed && gate.kind != Gate::Kind::Approval && gate.kind != Gate::Kind::Build) {
            list.add(gateTitle(gate), pull.number, judged.job);
            gated.insert(judged.jobId);
        }
    }
    for (const JudgedCheck &judged : pull.findings.checks) {
        if (judged.cause && !gated.contains(judged.check.id))
            list.add(causeTitle(judged.cause->kind), pull.number, judged.check.name);
    }
}

} // namespace

CiHealth ciHealth(const QList<PullFindings> &pulls)
{
    HealthList failing;
    HealthList others;
    HealthList flaky;
    HealthList backends;
    HealthList regressed;
    for (const PullFindings &pull : pulls) {
        addOtherFailures(others, pull);
        for (const JudgedTest &test : pull.findings.tests) {
            if (test.result.status == TestStatus::Flaky)
                flaky.add(testTitle(test.result), pull.number, test.backend);
            if (test.result.status != TestStatus::Failed)
                continue;
            failing.add(testTitle(test.result), pull.number, test.backend).onTrunk |=
                test.verdict == TestVerdict::Trunk;
            backends.add(test.backend, pull.number);
        }
        for (const JudgedBenchmark &benchmark : pull.findings.benchmarks) {
            const Comparison &comparison = benchmark.comparison;
            if (comparison.verdict != BenchmarkVerdict::Regressed)
                continue;
            HealthEntry &entry = regressed.add(
                benchmark.operatorName.isEmpty() ? comparison.head.name : benchmark.operatorName, pull.number);
            entry.worstLossPct = std::max(entry.worstLossPct, lossPct(comparison));
        }
    }
    return {{}, failing.ranked(), others.ranked(), flaky.ranked(), backends.ranked(), regressed.ranked()};
}

} // namespace prdesk
