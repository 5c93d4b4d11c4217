#pragma once

#include "github/actions.h"

namespace prdesk {

class Database;

/// A job with results on a branch. ResultStore holds the results.
struct TrunkJob
{
    QString commit;
    QDateTime committedAt;
    Check check; ///< with only `id`, `workflow` and `name`
    bool hasTests = false;
    bool hasBenchmarks = false;
};

struct StoredCommit
{
    TrunkCommit commit;
    QDateTime storedAt;
};

/// The commits of the branches that pull requests are based on, and the runs on them.
class TrunkStore
{
public:
    explicit TrunkStore(Database &cache) : m_cache(cache) {}

    Result<std::optional<StoredCommit>> commit(const QString &oid) const;
    Result<void> putCommits(const QList<TrunkCommit> &commits);

    /// Only a finished run's jobs are kept.
    Result<std::optional<QList<Check>>> jobsOfRun(qint64 runId) const;
    Result<void> putJobsOfRun(qint64 runId, const QString &commit, const QList<Check> &jobs);

    /// On `base` and its first parents of up to `days` before, the nearest first.
    Result<QList<TrunkJob>> jobsBefore(const QString &base, int days) const;

    /// Forgets the commits that were stored before that time.
    Result<void> prune(const QDateTime &before);

    /// No walk goes further back, whatever the dates say.
    static constexpr int maxDepth = 2000;

private:
    Database &m_cache;
};

} // namespace prdesk
