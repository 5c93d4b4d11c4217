#pragma once

#include "domain/result.h"
#include "domain/summary.h"

namespace prdesk {

class Database;

struct SummaryChanges
{
    QList<SummaryPtr> rows;
    QList<int> removed;
    qint64 serial = 0; ///< to ask from next time
};

/// The cached rows. Each bears the stamp of the rules and settings that it was worked out with.
class SummaryStore
{
public:
    SummaryStore(Database &cache, qint64 stamp) : m_cache(cache), m_stamp(stamp) {}

    /// Only rows with the current stamp are ever given. Newest first.
    Result<QList<SummaryPtr>> all(bool open) const;
    Result<SummaryPtr> find(int number) const;
    Result<SummaryChanges> changesAfter(qint64 serial) const;
    Result<qint64> serial() const;

    /// Those with another stamp, newest first.
    Result<QList<int>> stale(bool open) const;
    Result<QList<int>> expired(const QDateTime &now) const;
    Result<QList<int>> cherryPicksOf(int original) const;
    /// Originals that open cherry-picks name, and the cache lacks.
    Result<QList<int>> missingOriginals() const;

    Result<void> put(const PullSummary &row, const QDateTime &expiresAt, int original);
    Result<void> remove(int number);
    Result<void> expire(const QList<int> &numbers);

private:
    Result<SummaryChanges> select(const QString &condition, const QVariantList &values) const;

    Database &m_cache;
    qint64 m_stamp;
};

} // namespace prdesk
