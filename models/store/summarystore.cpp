#include "store/summarystore.h"

#include "domain/tr.h"
#include "store/database.h"
#include "store/rowcodec.h"

namespace prdesk {

namespace {

const auto nextSerial = u"(SELECT coalesce(max(serial), 0) + 1 FROM summaries)"_s;

} // namespace

Result<SummaryChanges> SummaryStore::select(const QString &condition, const QVariantList &values) const
{
    SummaryChanges found;
    RowReader reader;
    bool damaged = false;
    PRDESK_TRY(m_cache.forEachRow(u"SELECT number, stamp, serial, data FROM summaries WHERE "_s + condition, values,
                                  [&](const QSqlQuery &row) {
                                      found.serial = std::max(found.serial, row.value(2).toLongLong());
                                      if (row.isNull(3)) {
                                          found.removed << row.value(0).toInt();
                                      } else if (row.value(1).toLongLong() == m_stamp) {
                                          found.rows << reader.read(row.value(3).toByteArray());
                                          damaged = damaged || !found.rows.last();
                                      }
                                  }));
    if (damaged)
        return m_cache.reportDamage();
    return found;
}

Result<QList<SummaryPtr>> SummaryStore::all(bool open) const
{
    const Result<SummaryChanges> found = select(u"open = ? AND stamp = ? ORDER BY number DESC"_s, {int(open), m_stamp});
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
    const Result<QVariant> serial = m_cache.value(u"SELECT max(serial) FROM summaries"_s);
    PRDESK_TRY(serial);
    return serial->toLongLong();
}

Result<QList<int>> SummaryStore::stale(bool open) const
{
    return m_cache.integers(
        u"SELECT number FROM summaries WHERE open = ? AND stamp <> ? AND data IS NOT NULL ORDER BY number DESC"_s,
        {int(open), m_stamp});
}

Result<QList<int>> SummaryStore::expired(const QDateTime &now) const
{
    return m_cache.integers(u"SELECT number FROM summaries WHERE expires_at < ?"_s, {now.toSecsSinceEpoch()});
}

Result<QList<int>> SummaryStore::cherryPicksOf(int original) const
{
    return m_cache.integers(u"SELECT number FROM summaries WHERE original = ?"_s, {original});
}

Result<QList<int>> SummaryStore::missingOriginals() const
{
    // A number that GitHub turned out not to have keeps an empty row, so it is asked for once.
    return m_cache.integers(
        u"SELECT DISTINCT original FROM summaries WHERE open = 1 AND original IS NOT NULL AND original NOT IN (SELECT number FROM summaries)"_s);
}

Result<void> SummaryStore::put(const PullSummary &row, const QDateTime &expiresAt, int original)
{
    PRDESK_TRY(m_cache.execute(u"REPLACE INTO summaries VALUES (?, ?, ?, ?, ?, %1, ?)"_s.arg(nextSerial),
                               {row.number, int(row.state == PullState::Open), m_stamp,
                                expiresAt.isValid() ? expiresAt.toSecsSinceEpoch() : QVariant(),
                                original > 0 ? original : QVariant(), encodeRow(row)}));
    return {};
}

Result<void> SummaryStore::remove(int number)
{
    PRDESK_TRY(
        m_cache.execute(u"REPLACE INTO summaries VALUES (?, 0, 0, NULL, NULL, %1, NULL)"_s.arg(nextSerial), {number}));
    return {};
}

Result<void> SummaryStore::expire(const QList<int> &numbers)
{
    return m_cache.transaction([&]() -> Result<void> {
        for (const int number : numbers)
            PRDESK_TRY(m_cache.execute(u"UPDATE summaries SET expires_at = 0 WHERE number = ?"_s, {number}));
        return {};
    });
}

} // namespace prdesk
