#include "store/outboxstore.h"

#include "domain/tr.h"
#include "domain/utc.h"
#include "domain/writes/kinds.h"
#include "store/codec.h"
#include "store/database.h"
#include "store/formats/commentformat.h"

namespace prdesk {

void describe(WriteKind auto &kind, auto &&field)
{
    kind.fields(field);
}

void describe(SeenPull &seen, auto &&field)
{
    field("head", seen.head);
    field("posts", seen.posts);
}

namespace {

QString columnText(const auto &value)
{
    return QString::fromUtf8(toJsonText(encode(value)));
}

QJsonValue encodeWrite(const Write &write)
{
    QJsonObject json = std::visit([](const auto &kind) { return encode(kind); }, write.any().kind).toObject();
    json.insert(u"kind", write.storedName());
    return json;
}

template<size_t Index = std::variant_size_v<decltype(AnyWrite::kind)> - 1>
Write decodeWrite(const QJsonValue &json)
{
    using Kind = std::variant_alternative_t<Index, decltype(AnyWrite::kind)>;
    if constexpr (std::is_same_v<Kind, UnknownWrite>) {
        return decode<UnknownWrite>(json);
    } else {
        Kind kind;
        const bool matches = json[u"kind"].toString() == QLatin1StringView(Kind::storedName) && decodeInto(json, kind);
        return matches ? Write(kind) : decodeWrite<Index - 1>(json);
    }
}

} // namespace

Result<void> OutboxStore::update(const QString &sql, const QVariantList &values)
{
    PRDESK_TRY(m_data.execute(sql, values));
    return {};
}

Result<qint64> OutboxStore::add(const OutboxEntry &entry)
{
    PRDESK_TRY(
        update(u"INSERT INTO outbox (batch, state, queued_at, write, login, seen) VALUES (?, 'queued', ?, ?, ?, ?)"_s,
               {entry.batch, entry.queuedAt.toSecsSinceEpoch(), QString::fromUtf8(toJsonText(encodeWrite(entry.write))),
                entry.login, columnText(entry.seen)}));
    const Result<QVariant> id = m_data.value(u"SELECT last_insert_rowid()"_s);
    PRDESK_TRY(id);
    return id->toLongLong();
}

Result<void> OutboxStore::assignLogin(const QString &login, const QList<qint64> &ids)
{
    const auto which =
        u" WHERE login <> ? AND (login = '' OR (before IS NULL AND id IN (SELECT value FROM json_each(?))))"_s;
    // Looking first spares the usual case the write lock.
    const Result<QVariant> any = m_data.value(u"SELECT 1 FROM outbox"_s + which, {login, columnText(ids)});
    PRDESK_TRY(any);
    return any->isValid() ? update(u"UPDATE outbox SET login = ?"_s + which, {login, login, columnText(ids)})
                          : Result<void>();
}

Result<QList<OutboxEntry>> OutboxStore::select(const QString &condition, const QVariantList &values) const
{
    QList<OutboxEntry> found;
    const QString sql =
        u"SELECT id, batch, write, state, queued_at, problem, before, login, seen, failures FROM outbox WHERE "_s;
    PRDESK_TRY(m_data.forEachRow(sql + condition, values, [&found](const QSqlQuery &row) {
        found.append(
            {.id = row.value(0).toLongLong(),
             .batch = row.value(1).toString(),
             .write = decodeWrite(fromJsonText(row.value(2).toByteArray())),
             .state = enumNamed<OutboxEntry::State>(row.value(3).toString()).value_or(OutboxEntry::State::Unknown),
             .queuedAt = QDateTime::fromSecsSinceEpoch(row.value(4).toLongLong(), utcZone),
             .problem = row.value(5).toString(),
             .before = decode<std::optional<QStringList>>(fromJsonText(row.value(6).toByteArray())),
             .login = row.value(7).toString(),
             .seen = decode<std::optional<SeenPull>>(fromJsonText(row.value(8).toByteArray())),
             .failures = row.value(9).toInt()});
        if (OutboxEntry &entry = found.last(); !entry.write.isKnown() || entry.state == OutboxEntry::State::Unknown)
            entry.problem = Tr::tr("Another version of prdesk stored it, and only that can send it.");
    }));
    return found;
}

Result<QList<OutboxEntry>> OutboxStore::withId(qint64 id) const
{
    return select(u"id = ?"_s, {id});
}

Result<QList<OutboxEntry>> OutboxStore::ofBatch(const QString &batch) const
{
    return select(u"batch = ? ORDER BY id"_s, {batch});
}

Result<QList<OutboxEntry>> OutboxStore::unfinished() const
{
    return select(
        u"state NOT IN ('sent', 'unneeded', 'discarded') OR (state = 'sent' AND problem <> '') ORDER BY id"_s);
}

Result<QList<OutboxEntry>> OutboxStore::next(const QList<qint64> &except) const
{
    return select(u"state IN ('queued', 'sending') AND id NOT IN (SELECT value FROM json_each(?)) "
                  "ORDER BY state = 'queued', batch <> '', id LIMIT 1"_s,
                  {columnText(except)});
}

Result<bool> OutboxStore::claim(qint64 id, const QStringList &before)
{
    const Result<int> changed = m_data.execute(
        u"UPDATE outbox SET state = 'sending', before = ? WHERE id = ? AND state IN ('queued', 'sending')"_s,
        {columnText(before), id});
    PRDESK_TRY(changed);
    return *changed > 0;
}

Result<void> OutboxStore::release(qint64 id, const QString &problem)
{
    return update(
        u"UPDATE outbox SET state = 'queued', before = NULL, problem = ? WHERE id = ? AND state = 'sending'"_s,
        {problem, id});
}

Result<void> OutboxStore::finish(qint64 id, OutboxEntry::State state, const QString &problem)
{
    return update(u"UPDATE outbox SET state = ?, problem = ? WHERE id = ?"_s, {nameOf(state), problem, id});
}

Result<void> OutboxStore::noteProblem(qint64 id, const QString &problem)
{
    return update(u"UPDATE outbox SET problem = ? WHERE id = ?"_s, {problem, id});
}

Result<void> OutboxStore::countFailure(qint64 id)
{
    return update(u"UPDATE outbox SET failures = failures + 1 WHERE id = ?"_s, {id});
}

Result<void> OutboxStore::hold(qint64 id, const QString &reason, const SeenPull &seen)
{
    return update(
        u"UPDATE outbox SET state = 'held', problem = ?, seen = ? WHERE id = ? AND state IN ('queued', 'sending')"_s,
        {reason, columnText(seen), id});
}

Result<void> OutboxStore::retry(qint64 id)
{
    return update(u"UPDATE outbox SET state = 'queued', problem = '', failures = 0 "
                  "WHERE id = ? AND state IN ('failed', 'paused', 'held')"_s,
                  {id});
}

Result<void> OutboxStore::discard(qint64 id)
{
    return update(
        u"UPDATE outbox SET problem = '', state = CASE WHEN state IN ('sent', 'unneeded') THEN state ELSE 'discarded' END WHERE id = ?"_s,
        {id});
}

Result<void> OutboxStore::moveBatch(const QString &batch, OutboxEntry::State from, OutboxEntry::State to)
{
    return update(u"UPDATE outbox SET state = ? WHERE batch = ? AND state = ?"_s, {nameOf(to), batch, nameOf(from)});
}

Result<QList<qint64>> OutboxStore::recentAttempts(qint64 nowMs)
{
    // Attempts in the future were made before the clock was set back.
    constexpr qint64 hourMs = 3'600'000;
    PRDESK_TRY(update(u"DELETE FROM attempts WHERE at NOT BETWEEN ? AND ?"_s, {nowMs - hourMs, nowMs}));
    QList<qint64> times;
    PRDESK_TRY(m_data.forEachRow(u"SELECT at FROM attempts ORDER BY at"_s, {},
                                 [&times](const QSqlQuery &row) { times << row.value(0).toLongLong(); }));
    return times;
}

Result<void> OutboxStore::noteAttempt(qint64 nowMs)
{
    return update(u"INSERT INTO attempts VALUES (?)"_s, {nowMs});
}

} // namespace prdesk
