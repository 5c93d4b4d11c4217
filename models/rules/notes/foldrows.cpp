#include "rules/notes/foldrows.h"

#include "domain/profile/notessettings.h"
#include "domain/text.h"
#include "domain/tr.h"
#include "rules/notes/series.h"
#include "rules/notes/seriestext.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QMap>
#include <QSet>

namespace prdesk {
namespace {

/// Rows are typed by people, so "bug fixes" is read as the "Bug fixes" that came before it.
QStringList asFirstSpelt(QStringList names, QHash<QString, QString> &spellings)
{
    for (QString &name : names) {
        const QString key = name.normalized(QString::NormalizationForm_KC).toCaseFolded().remove(u' ').remove(u'.');
        name = *spellings.insert(key, spellings.value(key, name));
    }
    return names;
}

QStringList textsIn(const QJsonValue &value)
{
    return value.isString() ? QStringList{value.toString()} : value.toVariant().toStringList();
}

/// By number, which stands in for the order of landing.
using RowsOfRelease = QMap<qint64, SeriesRow>;

/// Each with the number of its line. A file that is one array has its rows counted instead.
Result<QMap<int, QJsonValue>> jsonRowsIn(QString text)
{
    QMap<int, QJsonValue> rows;
    if (const QJsonDocument whole = QJsonDocument::fromJson(text.toUtf8()); whole.isArray()) {
        for (const QJsonValue row : whole.array())
            rows.insert(static_cast<int>(rows.size()) + 1, row);
        return rows;
    }
    int lineNumber = 0;
    for (const QString &line : text.replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n').split(u'\n')) {
        ++lineNumber;
        if (line.trimmed().isEmpty())
            continue;
        QJsonParseError error;
        rows.insert(lineNumber, QJsonDocument::fromJson(line.trimmed().toUtf8(), &error).object());
        if (error.error != QJsonParseError::NoError)
            return Error{Error::Kind::BadInput,
                         Tr::tr("Line %1 is not JSON: %2.").arg(lineNumber).arg(error.errorString())};
    }
    return rows;
}

/// By the name of the release. Of two rows with one number, the first counts.
Result<QMap<QString, RowsOfRelease>> readSeriesRows(const QString &text, const NotesSettings &settings)
{
    const Result<QMap<int, QJsonValue>> rows = jsonRowsIn(text);
    PRDESK_TRY(rows);
    const TitleReader reader(settings);
    QMap<QString, RowsOfRelease> releases;
    QSet<qint64> numbers;
    QHash<QString, QString> spellings;
    asFirstSpelt(settings.minor + settings.calledOut, spellings);
    for (auto row = rows->cbegin(); row != rows->cend(); ++row) {
        const QJsonValue &json = *row;
        const qint64 number =
            json[u"number"].isString() ? json[u"number"].toString().toLongLong() : json[u"number"].toInteger();
        if (number <= 0 || !json[u"title"].isString()) {
            return Error{Error::Kind::BadInput,
                         Tr::tr("Row %1 needs a “number” above zero and a “title”.").arg(row.key())};
        }
        if (numbers.contains(number))
            continue;
        numbers.insert(number);
        const QString title = inertLine(json[u"title"].toString()).replace(QChar::Nbsp, u' ');
        const QStringList categories = asFirstSpelt(textsIn(json[u"categories"]), spellings);
        releases[json[u"release"].toVariant().toString()].insert(
            number, {.categories = categories,
                     .types = asFirstSpelt(textsIn(json[u"types"]), spellings),
                     .title = title,
                     .words = reader.read(tidyTitle(title, settings), categories.value(0)),
                     .author = json[u"author"].toVariant().toString(),
                     .files = textsIn(json[u"files"])});
    }
    return releases;
}

void appendFolded(QJsonArray &json, const RowsOfRelease &byNumber, const NotesSettings &settings)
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
        const QString text = titles.size() > 1 ? seriesText(titles, reader) : titles.first()->line();
        json.append(
            QJsonObject{{u"numbers"_s, cited}, {u"text"_s, text.isEmpty() ? rows[bullet.first()].title : text}});
    }
}

} // namespace

Result<QJsonObject> foldRows(const QString &jsonLines, const NotesSettings &settings)
{
    const Result<QMap<QString, RowsOfRelease>> releases = readSeriesRows(jsonLines, settings);
    PRDESK_TRY(releases);
    QJsonArray bullets;
    for (const RowsOfRelease &rows : *releases)
        appendFolded(bullets, rows, settings);
    return QJsonObject{{u"bullets"_s, bullets}};
}

} // namespace prdesk
