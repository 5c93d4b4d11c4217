#include "store/summarystore.h"

#include "domain/tr.h"
#include "store/database.h"
#include "store/records.h"
#include "store/rowcodec.h"

#include <algorithm>

namespace prdesk {

namespace {

const auto rowSetRecords = u"row-set"_s;

QString nextSerial(const QString &stamp)
{
    return u"(SELECT coalesce(max(serial), 0) + 1 FROM summaries AS others WHERE others.stamp = %1)"_s.arg(stamp);
}

} // namespace

Result<SummaryChanges> SummaryStore::select(const QString &condition, const QVariantList &values) const
{
    SummaryChanges found{.stamp = m_stamp};
    RowReader reader;
    bool damaged = false;
    PRDESK_TRY(m_cache.forEachRow(u"SELECT number, serial, data FROM summaries WHERE stamp = ? AND "_s + condition,
                                  QVariantList{m_stamp} + values, [&](const QSqlQuery &row) {
                                      found.serial = std::max(found.serial, row.value(1).toLongLong());
                                      if (row.isNull(2)) {
                                          found.removed << row.value(0).toInt();
                                      } else {
                                          found.rows << reader.read(row.value(2).toByteArray());
                                          damaged = damaged || !found.rows.last();
                                      }
                                  }));
    if (damaged)
        return m_cache.reportDamage();
    return found;
}

Result<QList<SummaryPtr>> SummaryStore::all(bool open) const
{
    const Result<SummaryChanges> found = select(u"open = ? ORDER BY number DESC"_s, {int(open)});
    PRDESK_TRY(found);
    return found->rows;
}

Result<SummaryPtr> SummaryStore::find(int number) const
{
    const Result<SummaryChanges> found = select(u"number = ?"_s, {number});
    PRDESK_TRY(found);
    return found->rows.value(0);
}

Result<SummaryChanges> SummaryStore::changesAfter(qint64 serial) const
{
    Result<SummaryChanges> found = select(u"serial > ?"_s, {serial});
    if (found)
        found->serial = std::max(found->serial, serial);
    return found;
}

Result<qint64> SummaryStore::serial() const
{
    const Result<QVariant> serial = m_cache.value(u"SELECT max(serial) FROM summaries WHERE stamp = ?"_s, {m_stamp});
    PRDESK_TRY(serial);
    return serial->toLongLong();
}

Result<QList<int>> SummaryStore::stale(bool open) const
{
    return m_cache.integers(
        u"SELECT number FROM pulls WHERE open = ? AND NOT EXISTS (SELECT 1 FROM summaries WHERE number = pulls.number AND stamp = ?) ORDER BY number DESC"_s,
        {int(open), m_stamp});
}

Result<QList<int>> SummaryStore::expired(const QDateTime &now) const
{
    return m_cache.integers(u"SELECT number FROM summaries WHERE stamp = ? AND expires_at < ?"_s,
                            {m_stamp, now.toSecsSinceEpoch()});
}

Result<QList<int>> SummaryStore::cherryPicksOf(int original) const
{
    return m_cache.integers(u"SELECT number FROM summaries WHERE stamp = ? AND original = ?"_s, {m_stamp, original});
}

Result<QList<int>> SummaryStore::missingOriginals() const
{
    // A number that GitHub turned out not to have keeps an empty row, so it is asked for once.
    return m_cache.integers(
        u"SELECT DISTINCT original FROM summaries WHERE stamp = ? AND open = 1 AND original IS NOT NULL AND original NOT IN (SELECT number FROM summaries)"_s,
        {m_stamp});
}

Result<void> SummaryStore::put(const PullSummary &row, const QDateTime &expiresAt, int original)
{
    PRDESK_TRY(m_cache.execute(u"REPLACE INTO summaries VALUES (?, ?, ?, ?, ?, %1, ?)"_s.arg(nextSerial(u"?"_s)),
                               {row.number, int(row.state == PullState::Open), m_stamp,
                                expiresAt.isValid() ? expiresAt.toSecsSinceEpoch() : QVariant(),
                                original > 0 ? original : QVariant(), m_stamp, encodeRow(row)}));
    return {};
}

Result<void> SummaryStore::remove(int number)
{
    PRDESK_TRY(
        m_cache.execute(u"INSERT OR IGNORE INTO summaries VALUES (?, 0, ?, NULL, NULL, 0, NULL)"_s, {number, m_stamp}));
    PRDESK_TRY(m_cache.execute(
        u"UPDATE summaries SET open = 0, expires_at = NULL, original = NULL, serial = %1, data = NULL WHERE number = ?"_s
            .arg(nextSerial(u"summaries.stamp"_s)),
        {number}));
    return {};
}

Result<void> SummaryStore::expire(const QList<int> &numbers)
{
    return m_cache.transaction([&]() -> Result<void> {
        for (const int number : numbers)
            PRDESK_TRY(m_cache.execute(
                u"UPDATE summaries SET expires_at = 0 WHERE number = (SELECT number FROM pulls WHERE number = ?) AND expires_at IS NOT 0"_s,
                {number}));
        return {};
    });
}

Result<void> SummaryStore::markUsed(const QDateTime &now)
{
    constexpr qint64 hour = 3600;
    constexpr qint64 week = hour * 24 * 7;
    constexpr qsizetype spareSets = 2;
    Records records(m_cache);
    Result<QMap<QString, qint64>> usedAt = records.all<qint64>(rowSetRecords);
    PRDESK_TRY(usedAt);
    const qint64 time = now.toSecsSinceEpoch();
    if (time - usedAt->take(QString::number(m_stamp)) < hour / 6)
        return {};
    return m_cache.transaction([&]() -> Result<void> {
        for (auto set = usedAt->cbegin(); set != usedAt->cend(); ++set) {
            const qint64 last = set.value();
            const auto newer = std::ranges::count_if(std::as_const(*usedAt), [last](qint64 at) { return at > last; });
            if (time - last < (newer < spareSets ? week : hour))
                continue;
            PRDESK_TRY(m_cache.execute(u"DELETE FROM summaries WHERE stamp = ?"_s, {set.key().toLongLong()}));
            PRDESK_TRY(records.remove(rowSetRecords, set.key()));
        }
        return records.put(rowSetRecords, QString::number(m_stamp), time);
    });
}

} // namespace prdesk
