#pragma once

#include "domain/profile/cisettings.h"
#include "store/ci/resultstore.h"
#include "store/ci/trunkstore.h"

namespace prdesk {

/// A job's results on one commit of a branch.
struct TrunkRun
{
    QString commit;
    QDateTime committedAt;
    QList<JobResults> shards;
};

enum class ResultKind { Tests, Benchmarks, Outcome }; ///< every job that ended has an outcome

/// The cached results that a pull request's jobs are compared with.
class Baselines
{
public:
    /// Looks that many days back from `base`, or with 0 as far as the profile says.
    Baselines(Database &cache, QString base, const CiSettings &settings, int days = 0);

    /// The nearest runs of this job that have results of this kind, the nearest first.
    Result<QList<TrunkRun>> runsOf(const Check &job, ResultKind kind, int count);

private:
    Database &m_cache;
    QString m_base;
    int m_days;
    const CiSettings &m_settings;
    std::optional<QList<TrunkJob>> m_jobs;
};

} // namespace prdesk
