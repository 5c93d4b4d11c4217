#include "store/ci/baselines.h"

#include "rules/ci/checks.h"

namespace prdesk {

Baselines::Baselines(Database &cache, QString base, const CiSettings &settings, int days)
    : m_cache(cache), m_base(std::move(base)), m_days(days > 0 ? days : settings.baselineDays), m_settings(settings)
{}

Result<QList<TrunkRun>> Baselines::runsOf(const Check &job, ResultKind kind, int count)
{
    if (!m_jobs) {
        const Result<QList<TrunkJob>> jobs = TrunkStore(m_cache).jobsBefore(m_base, m_days);
        PRDESK_TRY(jobs);
        m_jobs = *jobs;
    }
    const QString family = jobFamily(job, m_settings);
    QList<TrunkRun> runs;
    for (const TrunkJob &candidate : std::as_const(*m_jobs)) {
        if ((kind == ResultKind::Tests && !candidate.hasTests)
            || (kind == ResultKind::Benchmarks && !candidate.hasBenchmarks) || candidate.check.workflow != job.workflow
            || jobFamily(candidate.check, m_settings) != family)
            continue;
        if (runs.isEmpty() || runs.last().commit != candidate.commit) {
            if (runs.size() == count)
                break;
            runs.append({candidate.commit, candidate.committedAt, {}});
        }
        const Result<JobResults> results = ResultStore(m_cache).job(candidate.check.id);
        PRDESK_TRY(results);
        // They come in the order of their ids, so a later run of a shard replaces an earlier one.
        QList<JobResults> &shards = runs.last().shards;
        shards.removeIf([&](const JobResults &shard) { return shard.check.name == candidate.check.name; });
        shards.append(*results);
    }
    return runs;
}

} // namespace prdesk
