#include "rules/notes/formats.h"

#include "domain/json.h"
#include "domain/names.h"
#include "domain/tr.h"
#include "rules/csv/csv.h"
#include "rules/notes/document.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

namespace prdesk {
namespace {

QJsonObject changeJson(const Change &change, const RepoId &repo)
{
    return {{u"number"_s, change.number != 0 ? QJsonValue(change.number) : QJsonValue()},
            {u"title"_s, change.title},
            {u"author"_s, textOrNull(change.author)},
            {u"url"_s, change.url(repo)},
            {u"commits"_s, QJsonArray::fromStringList(change.commits)}};
}

QByteArray notesCsv(const NotesOutline &outline)
{
    QList<QStringList> rows{{u"number"_s, u"title"_s, u"author"_s, u"category"_s, u"type"_s, u"text"_s, u"url"_s}};
    for (const Bullet *bullet : outline.listed()) {
        for (const Change *change : bullet->changes) {
            rows.append({change->number != 0 ? QString::number(change->number) : QString(), change->title,
                         change->author, bullet->category, bullet->type, bullet->text,
                         change->url(outline.release->repo)});
        }
    }
    return writeCsv(rows);
}

} // namespace

std::optional<NotesFormat> formatOfFile(const QString &path)
{
    const QString ending = QFileInfo(path).suffix().toLower();
    if (ending == u"markdown")
        return NotesFormat::Markdown;
    return ending == u"htm" ? NotesFormat::Html : enumNamed<NotesFormat>(ending);
}

QJsonObject notesJson(const NotesOutline &outline)
{
    const Release &release = *outline.release;
    QJsonArray entries;
    QJsonArray commits;
    for (const Bullet *bullet : outline.listed()) {
        for (const Change *change : bullet->changes) {
            QJsonObject json = changeJson(*change, release.repo);
            json.insert(u"category", textOrNull(bullet->category));
            json.insert(u"type", textOrNull(bullet->type));
            json.insert(u"text", bullet->text);
            json.insert(u"bullet", bullet->key);
            json.insert(u"pinned", bullet->pinned);
            json.insert(u"new", bullet->fresh.contains(change));
            json.insert(u"markdown", bullet->markdown);
            json.insert(u"subheading", textOrNull(bullet->subheading));
            if (change->number == 0)
                json.insert(u"oid", change->key);
            (change->number != 0 ? entries : commits).append(json);
        }
    }
    QJsonArray omitted;
    for (const Bullet *bullet : outline.omitted()) {
        const Change &change = *bullet->changes.first();
        QJsonObject json = changeJson(change, release.repo);
        json.insert(u"reason", nameOf(bullet->omission.value_or(Omission::Excluded)));
        json.insert(u"counterpart", textOrNull(change.counterpart));
        omitted.append(json);
    }
    return {{u"from"_s, release.from},
            {u"to"_s, release.to},
            {u"commitCount"_s, static_cast<qint64>(release.commitCount)},
            {u"entries"_s, entries},
            {u"omitted"_s, omitted},
            {u"commits"_s, commits},
            {u"contributors"_s, QJsonArray::fromStringList(outline.contributors)},
            {u"newcomers"_s, QJsonArray::fromStringList(outline.newcomers)},
            {u"title"_s, outline.title},
            {u"introduction"_s, textOrNull(outline.intro)}};
}

QByteArray renderNotes(const NotesOutline &outline, NotesFormat format)
{
    switch (format) {
    case NotesFormat::Markdown:
        return notesMarkdown(outline).toUtf8();
    case NotesFormat::Html:
        return notesHtml(outline).toUtf8();
    case NotesFormat::Csv:
        return notesCsv(outline);
    case NotesFormat::Json:
        break;
    }
    return QJsonDocument(notesJson(outline)).toJson();
}

} // namespace prdesk
