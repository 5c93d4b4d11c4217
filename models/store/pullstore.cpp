#include "store/pullstore.h"

#include "domain/tr.h"
#include "domain/utc.h"
#include "store/codec.h"
#include "store/database.h"
#include "store/formats/pullformat.h"

#include <QJsonDocument>

namespace prdesk {

namespace {

/// A template's hints name every class, and would make every body match a search for one.
QString searchableText(QStringView body)
{
    QString text;
    for (qsizetype start = 0; (start = body.indexOf(u"<!--")) >= 0;) {
        const qsizetype end = body.indexOf(u"-->", start);
        if (end < 0)
            break;
        text += body.first(start);
        body = body.sliced(end + 3);
    }
    return text.append(body).toCaseFolded();
}

} // namespace

Result<std::optional<PullRequest>> PullStore::find(int number) const
{
    const Result<QVariant> stored = m_cache.value(u"SELECT json FROM pulls WHERE number = ?"_s, {number});
    PRDESK_TRY(stored);
    if (!stored->isValid())
        return std::optional<PullRequest>();
    const QJsonDocument json = QJsonDocument::fromJson(stored->toByteArray());
    if (!json.isObject())
        return m_cache.reportDamage();
    return std::optional(decode<PullRequest>(json.object()));
}

Result<QList<CachedStamp>> PullStore::stamps(const QString &condition, const QVariantList &values) const
{
    QList<CachedStamp> found;
    const QString sql =
        u"SELECT number, node_id, open, depth, updated_at, requested_at, mergeable, pulse, version FROM pulls WHERE "_s;
    PRDESK_TRY(m_cache.forEachRow(sql + condition, values, [&found](const QSqlQuery &row) {
        found.append({.number = row.value(0).toInt(),
                      .nodeId = row.value(1).toString(),
                      .open = row.value(2).toBool(),
                      .depth = decode<PullRequest::Depth>(row.value(3).toString()),
                      .updatedAt = QDateTime::fromSecsSinceEpoch(row.value(4).toLongLong(), utcZone),
                      .requestedAt = QDateTime::fromMSecsSinceEpoch(row.value(5).toLongLong(), utcZone),
                      .mergeable = decode<Mergeable>(row.value(6).toString()),
                      .pulse = row.value(7).toString(),
                      .version = row.value(8).toString()});
    }));
    return found;
}

Result<std::optional<CachedStamp>> PullStore::stamp(int number) const
{
    const Result<QList<CachedStamp>> found = stamps(u"number = ?"_s, {number});
    PRDESK_TRY(found);
    return found->isEmpty() ? std::nullopt : std::optional(found->first());
}

Result<QList<CachedStamp>> PullStore::openStamps() const
{
    return stamps(u"open = 1 ORDER BY updated_at DESC"_s, {});
}

Result<QList<int>> PullStore::numbers() const
{
    return m_cache.integers(u"SELECT number FROM pulls INDEXED BY pulls_by_state"_s);
}

Result<int> PullStore::count(bool open) const
{
    const Result<QVariant> count = m_cache.value(u"SELECT count(*) FROM pulls WHERE open = ?"_s, {int(open)});
    PRDESK_TRY(count);
    return count->toInt();
}

Result<QList<int>> PullStore::mentioning(const QString &nodeId) const
{
    for (const int open : {1, 0}) {
        Result<QList<int>> found = m_cache.integers(u"SELECT number FROM pulls WHERE open = ? AND instr(json, ?) > 0"_s,
                                                    {open, "\"id\":" + toJsonText(nodeId)});
        if (!found || !found->isEmpty())
            return found;
    }
    return QList<int>();
}

Result<QSet<int>> PullStore::searchBodies(const QString &word, bool onlyOpen, const Task &task) const
{
    PRDESK_TRY(task.proceed());
    const QString among = onlyOpen ? u" AND number IN (SELECT number FROM pulls WHERE open = 1)"_s : QString();
    const Result<QList<int>> found =
        m_cache.integers(u"SELECT number FROM bodies WHERE instr(folded, ?) > 0"_s + among, {word.toCaseFolded()});
    PRDESK_TRY(found);
    return QSet<int>(found->begin(), found->end());
}

Result<void> PullStore::put(const PullRequest &pull, const QString &pulse, const QDateTime &requestedAt,
                            const QString &version)
{
    PRDESK_TRY(m_cache.execute(u"REPLACE INTO pulls (number, node_id, open, depth, updated_at, requested_at, "
                               "mergeable, pulse, json, version) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"_s,
                               {pull.number, pull.nodeId, int(pull.state == PullState::Open), nameOf(pull.depth),
                                pull.updatedAt.toSecsSinceEpoch(), requestedAt.toMSecsSinceEpoch(),
                                nameOf(pull.mergeable), pulse, toJsonText(encode(pull)), version}));
    PRDESK_TRY(m_cache.execute(u"REPLACE INTO bodies VALUES (?, ?)"_s, {pull.number, searchableText(pull.body)}));
    return {};
}

Result<void> PullStore::remove(int number)
{
    PRDESK_TRY(m_cache.execute(u"DELETE FROM pulls WHERE number = ?"_s, {number}));
    PRDESK_TRY(m_cache.execute(u"DELETE FROM bodies WHERE number = ?"_s, {number}));
    return {};
}

Result<QList<int>> PullStore::wanted() const
{
    return m_cache.integers(u"SELECT number FROM wanted ORDER BY number DESC"_s);
}

Result<void> PullStore::setWanted(const QList<int> &numbers, bool wanted)
{
    const QString sql = wanted ? u"REPLACE INTO wanted VALUES (?)"_s : u"DELETE FROM wanted WHERE number = ?"_s;
    return m_cache.transaction([&]() -> Result<void> {
        for (const int number : numbers)
            PRDESK_TRY(m_cache.execute(sql, {number}));
        return {};
    });
}

} // namespace prdesk
