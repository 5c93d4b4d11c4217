#include "store/diffstore.h"

#include "domain/tr.h"
#include "store/codec.h"
#include "store/database.h"
#include "store/formats/pullformat.h"

#include <QCborValue>

namespace prdesk {

void describe(PullDiff &diff, auto &&field)
{
    field("head", diff.head);
    field("base", diff.base);
    field("since", diff.since);
    field("oldCommit", diff.oldCommit);
    field("files", diff.files);
    field("notes", diff.notes);
    field("cutShort", diff.cutShort);
    field("rewritten", diff.rewritten);
    field("replayed", diff.replayed);
}

void describe(FileText &file, auto &&field)
{
    field("kind", file.kind);
    field("text", file.text);
    field("oid", file.oid);
}

namespace {

struct RecordName
{
    QString kind;
    QString key;
};

/// The head is no part of it, so that the cache does not grow with every push.
RecordName recordOf(int number, const DiffRange &range)
{
    if (range == DiffRange{})
        return {u"diff"_s, QString::number(number)};
    return {u"diff-since"_s, u"%1 %2 %3"_s.arg(QString::number(number), range.since, range.until)};
}

RecordName recordOf(const FileAt &file)
{
    return {u"file"_s, file.name()};
}

/// These records are CBOR, since unescaping megabytes of JSON takes several times as long. Older ones are JSON.
template<typename T>
std::optional<T> readPacked(Database &cache, const RecordName &name)
{
    const QByteArray bytes =
        cache.value(u"SELECT json FROM records WHERE kind = ? AND key = ?"_s, {name.kind, name.key})
            .value_or({})
            .toByteArray();
    const QJsonValue json = bytes.startsWith('{') ? fromJsonText(bytes) : QCborValue::fromCbor(bytes).toJsonValue();
    return json.isObject() ? decode<std::optional<T>>(json) : std::nullopt;
}

Result<void> writePacked(Database &cache, const RecordName &name, const QJsonValue &json)
{
    PRDESK_TRY(cache.execute(u"REPLACE INTO records (kind, key, json) VALUES (?, ?, ?)"_s,
                             {name.kind, name.key, QCborValue::fromJsonValue(json).toCbor()}));
    return {};
}

} // namespace

std::optional<PullDiff> DiffStore::diff(int number, const DiffRange &range) const
{
    return readPacked<PullDiff>(m_cache, recordOf(number, range));
}

Result<void> DiffStore::putDiff(int number, const DiffRange &range, const PullDiff &diff)
{
    PRDESK_TRY(writePacked(m_cache, recordOf(number, range), encode(diff)));
    return trim();
}

std::optional<FileText> DiffStore::text(const FileAt &file) const
{
    std::optional<FileText> stored = readPacked<FileText>(m_cache, recordOf(file));
    if (stored)
        stored->text.remove(0, 1);
    return stored;
}

Result<void> DiffStore::putTexts(const FileTexts &texts)
{
    return m_cache.transaction([&]() -> Result<void> {
        for (auto entry = texts.begin(); entry != texts.end(); ++entry) {
            FileText file = entry.value();
            // Qt would drop a byte order mark that came first.
            file.text.prepend(u' ');
            PRDESK_TRY(writePacked(m_cache, recordOf(entry.key()), encode(file)));
        }
        return trim();
    });
}

Result<void> DiffStore::trim(qint64 bytes)
{
    const QString ours = u"kind IN ('diff', 'diff-since', 'file')"_s;
    // A record gets a new rowid whenever it is stored.
    const Result<QVariant> last = m_cache.value(
        u"SELECT max(id) FROM (SELECT id, row_number() OVER newer AS place, sum(size) OVER newer AS total "
        "FROM (SELECT rowid AS id, length(json) AS size FROM records WHERE %1 LIMIT -1) "
        "WINDOW newer AS (ORDER BY id DESC)) WHERE total > ? AND place > 1"_s.arg(ours),
        {bytes});
    PRDESK_TRY(last);
    if (!last->isNull())
        PRDESK_TRY(m_cache.execute(u"DELETE FROM records WHERE %1 AND rowid <= ?"_s.arg(ours), {*last}));
    return {};
}

} // namespace prdesk
