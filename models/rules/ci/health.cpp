#include "rules/ci/health.h"

#include "rules/ci/benchmarktable.h"
#include "rules/ci/jobresults.h"

#include <algorithm>

namespace prdesk {

namespace {

class HealthList
{
public:
    /// Pull requests must come in order.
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

} // namespace

CiHealth ciHealth(const QMap<int, CiFindings> &findingsByPull)
{
    HealthList failing;
    HealthList flaky;
    HealthList backends;
    HealthList regressed;
    for (auto pull = findingsByPull.begin(); pull != findingsByPull.end(); ++pull) {
        for (const JudgedTest &test : pull->tests) {
            if (test.result.status == TestStatus::Flaky)
                flaky.add(testTitle(test.result), pull.key(), test.backend);
            if (test.result.status != TestStatus::Failed)
                continue;
            failing.add(testTitle(test.result), pull.key(), test.backend).onTrunk |= test.verdict == TestVerdict::Trunk;
            backends.add(test.backend, pull.key());
        }
        for (const JudgedBenchmark &benchmark : pull->benchmarks) {
            const Comparison &comparison = benchmark.comparison;
            if (comparison.verdict != BenchmarkVerdict::Regressed)
                continue;
            HealthEntry &entry = regressed.add(
                benchmark.operatorName.isEmpty() ? comparison.head.name : benchmark.operatorName, pull.key());
            entry.worstLossPct = std::max(entry.worstLossPct, lossPct(comparison));
        }
    }
    return {failing.ranked(), flaky.ranked(), backends.ranked(), regressed.ranked()};
}

} // namespace prdesk
