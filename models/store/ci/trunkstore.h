#pragma once

#include "github/actions.h"

namespace prdesk {

class Database;

/// A job that ran on a branch. ResultStore holds the results.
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

    /// Of a finished run on a branch, or of a pull request's run that was tried again.
    Result<std::optional<QList<Check>>> jobsOfRun(qint64 runId) const;
    Result<void> putJobsOfRun(qint64 runId, const QString &commit, const QList<Check> &jobs);

    /// `base` and its first parents of up to `days` before, the nearest first, without their runs.
    Result<QList<TrunkCommit>> commitsBefore(const QString &base, int days) const;
    /// On those commits.
    Result<QList<TrunkJob>> jobsBefore(const QString &base, int days) const;

    /// Forgets the commits that were stored before that time.
    Result<void> prune(const QDateTime &before);

    /// No walk goes further back, whatever the dates say.
    static constexpr int maxDepth = 2000;

private:
    Database &m_cache;
};

} // namespace prdesk
