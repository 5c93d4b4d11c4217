#include "rules/notes/folding.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "rules/notes/bullets.h"
#include "rules/notes/seriestext.h"
#include "rules/notes/titles.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace prdesk {
namespace {

/// A type that is called out makes a place of its own in any position, so that a series never hides it.
QString seriesPlace(const QStringList &categories, const QStringList &types, const NotesSettings &settings)
{
    QString place = categories.value(0) + u'\t' + types.value(0);
    for (const QString &type : types.mid(1)) {
        if (settings.calledOut.contains(type))
            place += u'\t' + type;
    }
    return place;
}

/// One that brings its own line for the notes has been written already.
bool mayFold(const Change &change)
{
    return change.number != 0 && !change.omission && change.note.isEmpty();
}

QStringList textsIn(const QJsonValue &value)
{
    return value.isString() ? QStringList{value.toString()} : value.toVariant().toStringList();
}

/// By number, which stands in for the order of landing.
using RowsOfRelease = QMap<qint64, SeriesRow>;

/// By the name of the release. Of two rows with one number, the first counts.
Result<QMap<QString, RowsOfRelease>> readSeriesRows(const QString &jsonLines, const NotesSettings &settings)
{
    const TitleReader reader(settings);
    QMap<QString, RowsOfRelease> releases;
    QSet<qint64> numbers;
    int lineNumber = 0;
    for (const QString &line : QString(jsonLines).replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n').split(u'\n')) {
        ++lineNumber;
        if (line.trimmed().isEmpty())
            continue;
        const QJsonValue json = QJsonDocument::fromJson(line.trimmed().toUtf8()).object();
        const qint64 number =
            json[u"number"].isString() ? json[u"number"].toString().toLongLong() : json[u"number"].toInteger();
        if (number <= 0 || !json[u"title"].isString()) {
            return Error{Error::Kind::BadInput,
                         Tr::tr("Line %1 is not a JSON object with a “number” and a “title”.").arg(lineNumber)};
        }
        if (numbers.contains(number))
            continue;
        numbers.insert(number);
        const QString title = inertLine(json[u"title"].toString()).replace(QChar::Nbsp, u' ');
        const QStringList types = textsIn(json[u"types"]);
        releases[json[u"release"].toString()].insert(
            number, {.place = seriesPlace(textsIn(json[u"categories"]), types, settings),
                     .title = title,
                     .words = reader.read(tidyTitle(title, settings)),
                     .author = json[u"author"].toString(),
                     .files = textsIn(json[u"files"]),
                     .minor = settings.minor.contains(types.value(0))});
    }
    return releases;
}

void appendFolded(QJsonArray &json, const RowsOfRelease &byNumber, const NotesSettings &settings,
                  NotesLanguage language)
{
    const QList<qint64> numbers = byNumber.keys();
    const QList<SeriesRow> rows = byNumber.values();
    QMap<qsizetype, QList<qsizetype>> bullets; // by their first row
    for (qsizetype row = 0; row < rows.size(); ++row)
        bullets.insert(row, {row});
    for (const FoundSeries &series : findSeries(rows, settings)) {
        for (const qsizetype row : series.rows)
            bullets.remove(row);
        bullets.insert(series.rows.first(), series.rows);
    }

    const TitleReader reader(settings);
    for (const QList<qsizetype> &bullet : std::as_const(bullets)) {
        QJsonArray cited;
        QList<const TitleWords *> titles;
        for (const qsizetype row : bullet) {
            cited.append(numbers[row]);
            titles.append(&rows[row].words);
        }
        const QString text =
            titles.size() > 1 ? seriesText(titles, reader, headingsIn(settings, language).more) : QString();
        json.append(QJsonObject{{u"numbers"_s, cited},
                                {u"text"_s, text.isEmpty() ? tidyTitle(rows[bullet.first()].title, settings) : text}});
    }
}

} // namespace

QList<FoundSeries> proposeSeries(const Release &release, const NotesSettings &settings)
{
    QList<SeriesRow> rows;
    QList<qsizetype> positions;
    for (qsizetype position = 0; position < release.changes.size(); ++position) {
        if (const Change &change = release.changes[position]; mayFold(change)) {
            positions.append(position);
            rows.append({seriesPlace(change.categories, change.types, settings), change.title, change.words,
                         change.author, change.files, settings.minor.contains(change.types.value(0))});
        }
    }
    QList<FoundSeries> found = findSeries(rows, settings);
    for (FoundSeries &series : found) {
        for (qsizetype &row : series.rows)
            row = positions[row];
    }
    return found;
}

NoteEdits acceptSeries(const NotesDraft &draft)
{
    const QList<Change> &changes = draft.release->changes;
    const QHash<QString, QString> joined = seriesJoined(changes, draft.edits);
    NoteEdits patch;
    for (const FoundSeries &series : draft.proposals) {
        QStringList keys;
        for (const qsizetype row : series.rows) {
            if (const QString &key = changes[row].key; !joined.contains(key) && draft.edits.value(key).isUntouched())
                keys.append(key);
        }
        if (keys.size() < 2)
            continue;
        const Change &first = changes[series.rows.first()];
        const QString group = unusedKey(draft.edits, u"series:"_s + keys.first());
        patch[group].series = {first.categories.value(0), first.types.value(0), series.terms, changes.last().key};
        patch.insert(patchOf(draft.edits, keys, [&](NoteEdit &edit) { edit.group = group; }));
    }
    return patch;
}

NoteEdits acceptSeries(const NotesDraft &draft, const Bullets &bullets)
{
    QSet<QString> groups;
    for (const Bullet *bullet : bullets) {
        if (bullet->proposed)
            groups.insert(bullet->key);
    }
    NoteEdits patch = groups.isEmpty() ? NoteEdits() : acceptSeries(draft);
    patch.removeIf(
        [&](NoteEdits::iterator edit) { return !groups.contains(edit.key()) && !groups.contains(edit->group); });
    return patch;
}

NoteEdits unfoldSeries(const NotesDraft &draft)
{
    QSet<QString> groups;
    for (const Change &change : draft.release->changes) {
        const QString group = draft.edits.value(change.key).group;
        if (const NoteEdit edit = draft.edits.value(group); edit.series && edit == NoteEdit{.series = edit.series})
            groups.insert(group);
    }
    NoteEdits patch = patchOf(draft.edits, groups.values(), [](NoteEdit &edit) { edit = {}; });
    patch.insert(patchOf(draft.edits, draft.edits.keys(), [&](NoteEdit &edit) {
        if (groups.contains(edit.group))
            edit.group.clear();
    }));
    return patch;
}

QHash<QString, QString> seriesJoined(const QList<Change> &changes, const NoteEdits &edits)
{
    using Series = std::pair<QString, SeriesRule>;
    QMultiHash<QString, Series> waiting; // by the change after which they take members
    QSet<QString> met;
    QList<Series> open;
    QHash<QString, QString> joined;
    for (const Change &change : changes) {
        const NoteEdit own = edits.value(change.key);
        if (!own.group.isEmpty() && !met.contains(own.group)) {
            met.insert(own.group);
            if (const std::optional<SeriesRule> rule = edits.value(own.group).series; rule && !rule->terms.isEmpty())
                waiting.insert(rule->after, {own.group, *rule});
        }
        if (mayFold(change) && own.isUntouched()) {
            const auto fits = [&](const Series &series) {
                const SeriesRule &rule = series.second;
                return rule.category == change.categories.value(0) && rule.type == change.types.value(0)
                       && std::ranges::includes(change.words.terms, rule.terms);
            };
            if (const auto series = std::ranges::find_if(std::as_const(open), fits); series != open.cend())
                joined.insert(change.key, series->first);
        }
        if (waiting.contains(change.key)) {
            // Of several that fit, the narrowest takes it.
            open += waiting.values(change.key);
            std::ranges::stable_sort(open, {}, [](const Series &series) { return -series.second.terms.size(); });
        }
    }
    return joined;
}

Result<QJsonObject> foldRows(const QString &jsonLines, const NotesSettings &settings, NotesLanguage language)
{
    const Result<QMap<QString, RowsOfRelease>> releases = readSeriesRows(jsonLines, settings);
    PRDESK_TRY(releases);
    QJsonArray bullets;
    for (const RowsOfRelease &rows : *releases)
        appendFolded(bullets, rows, settings, language);
    return QJsonObject{{u"bullets"_s, bullets}};
}

} // namespace prdesk
