#pragma once

#include "domain/result.h"
#include "domain/summary.h"

namespace prdesk {

class Database;

struct SummaryChanges
{
    QList<SummaryPtr> rows;
    QList<int> removed;
    qint64 stamp = 0;  ///< of the set that they belong to
    qint64 serial = 0; ///< to ask from next time
};

/// One set of cached rows: those with the stamp of the rules and settings that they were worked out with. Sets lie side
/// by side, so that reading with another profile leaves an open window's rows alone.
class SummaryStore
{
public:
    SummaryStore(Database &cache, qint64 stamp) : m_cache(cache), m_stamp(stamp) {}

    qint64 stamp() const { return m_stamp; }
    /// Newest first.
    Result<QList<SummaryPtr>> all(bool open) const;
    Result<SummaryPtr> find(int number) const;
    Result<SummaryChanges> changesAfter(qint64 serial) const;
    Result<qint64> serial() const;

    /// The cached pull requests that have no row in this set, newest first.
    Result<QList<int>> stale(bool open) const;
    Result<QList<int>> expired(const QDateTime &now) const;
    Result<QList<int>> cherryPicksOf(int original) const;
    /// Originals that open cherry-picks name, and the cache lacks.
    Result<QList<int>> missingOriginals() const;

    Result<void> put(const PullSummary &row, const QDateTime &expiresAt, int original);
    /// From every set.
    Result<void> remove(int number);
    /// In every set, since what they rest on has changed.
    Result<void> expire(const QList<int> &numbers);
    /// Notes that this set is in use, and drops those that have fallen out of use.
    Result<void> markUsed(const QDateTime &now);

private:
    Result<SummaryChanges> select(const QString &condition, const QVariantList &values) const;

    Database &m_cache;
    qint64 m_stamp;
};

} // namespace prdesk
