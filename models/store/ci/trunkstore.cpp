#include "store/ci/trunkstore.h"

#include "domain/tr.h"
#include "domain/utc.h"
#include "store/ci/resultsformat.h"
#include "store/ci/resultstore.h"
#include "store/codec.h"
#include "store/database.h"

namespace prdesk {

namespace {

/// Takes the days, the commit and the greatest depth.
QString sqlFirstParents()
{
    return u"WITH RECURSIVE line (oid, parent, committed_at, pull, earliest, depth) AS ("
           " SELECT oid, parent, committed_at, pull, committed_at - ? * 86400, 1 FROM ci_commits WHERE oid = ?"
           " UNION ALL SELECT older.oid, older.parent, older.committed_at, older.pull, earliest, depth + 1"
           " FROM line JOIN ci_commits AS older ON older.oid = line.parent"
           " WHERE older.committed_at >= earliest AND depth < ?)"_s;
}

} // namespace

Result<std::optional<StoredCommit>> TrunkStore::commit(const QString &oid) const
{
    std::optional<StoredCommit> found;
    PRDESK_TRY(m_cache.forEachRow(
        u"SELECT parent, committed_at, runs, stored_at, pull FROM ci_commits WHERE oid = ?"_s, {oid},
        [&](const QSqlQuery &row) {
            found = {{oid, row.value(0).toString(), QDateTime::fromSecsSinceEpoch(row.value(1).toLongLong(), utcZone),
                      row.value(4).toInt(),
                      decode<std::optional<QList<WorkflowRun>>>(fromJsonText(row.value(2).toByteArray()))},
                     QDateTime::fromSecsSinceEpoch(row.value(3).toLongLong(), utcZone)};
        }));
    return found;
}

Result<void> TrunkStore::putCommits(const QList<TrunkCommit> &commits)
{
    return m_cache.transaction([&]() -> Result<void> {
        const QString countSql = u"SELECT count(*) FROM ci_commits"_s;
        const Result<QVariant> before = m_cache.value(countSql);
        PRDESK_TRY(before);
        for (const TrunkCommit &commit : commits) {
            PRDESK_TRY(
                m_cache.execute(u"INSERT OR REPLACE INTO ci_commits VALUES (?, ?, ?, unixepoch(), ?, ?)"_s,
                                {commit.oid, commit.parent, commit.at.isValid() ? commit.at.toSecsSinceEpoch() : 0,
                                 QString::fromUtf8(toJsonText(encode(commit.runs))), commit.pull}));
        }
        // A new commit may join a base to results that are already here.
        const Result<QVariant> after = m_cache.value(countSql);
        PRDESK_TRY(after);
        return *after == *before ? Result<void>() : ResultStore(m_cache).markAllStale();
    });
}

Result<std::optional<QList<Check>>> TrunkStore::jobsOfRun(qint64 runId) const
{
    const Result<QVariant> json = m_cache.value(u"SELECT jobs FROM ci_runs WHERE id = ?"_s, {runId});
    PRDESK_TRY(json);
    return json->isValid() ? std::optional(decode<QList<Check>>(fromJsonText(json->toByteArray()))) : std::nullopt;
}

Result<void> TrunkStore::putJobsOfRun(qint64 runId, const QString &commit, const QList<Check> &jobs)
{
    PRDESK_TRY(m_cache.execute(u"INSERT OR REPLACE INTO ci_runs VALUES (?, ?, ?)"_s,
                               {runId, commit, QString::fromUtf8(toJsonText(encode(jobs)))}));
    return {};
}

Result<QList<TrunkCommit>> TrunkStore::commitsBefore(const QString &base, int days) const
{
    QList<TrunkCommit> commits;
    PRDESK_TRY(m_cache.forEachRow(sqlFirstParents() + u" SELECT oid, committed_at, pull FROM line ORDER BY depth"_s,
                                  {days, base, maxDepth}, [&](const QSqlQuery &row) {
                                      commits.append(
                                          {.oid = row.value(0).toString(),
                                           .at = QDateTime::fromSecsSinceEpoch(row.value(1).toLongLong(), utcZone),
                                           .pull = row.value(2).toInt()});
                                  }));
    return commits;
}

Result<QList<TrunkJob>> TrunkStore::jobsBefore(const QString &base, int days) const
{
    QList<TrunkJob> jobs;
    PRDESK_TRY(m_cache.forEachRow(sqlFirstParents()
                                      + u" SELECT line.oid, committed_at, id, workflow, name, tests, benchmarks"
                                        " FROM line CROSS JOIN ci_jobs ON commit_oid = line.oid ORDER BY depth, id"_s,
                                  {days, base, maxDepth}, [&](const QSqlQuery &row) {
                                      jobs.append({row.value(0).toString(),
                                                   QDateTime::fromSecsSinceEpoch(row.value(1).toLongLong(), utcZone),
                                                   {.id = row.value(2).toLongLong(),
                                                    .workflow = row.value(3).toString(),
                                                    .name = row.value(4).toString()},
                                                   row.value(5).toInt() > 0,
                                                   row.value(6).toInt() > 0});
                                  }));
    return jobs;
}

Result<void> TrunkStore::prune(const QDateTime &before)
{
    return m_cache.transaction([&]() -> Result<void> {
        const Result<int> removed =
            m_cache.execute(u"DELETE FROM ci_commits WHERE stored_at < ?"_s, {before.toSecsSinceEpoch()});
        PRDESK_TRY(removed);
        return *removed == 0 ? Result<void>() : ResultStore(m_cache).markAllStale();
    });
}

} // namespace prdesk
