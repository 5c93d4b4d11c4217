#include "rules/batch/classchoice.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "rules/csv/csv.h"
#include "rules/suggest/examples.h"
#include "rules/template/vocabulary.h"

#include <QRegularExpression>

namespace prdesk {

namespace {

constexpr qsizetype mostRowsNamed = 10;

Error unknownClass(const QString &name, Facet facet, const Taxonomy &taxonomy)
{
    const ClassNames names = classNamesOf(taxonomy);
    if (ofFacet(names, facet).isEmpty())
        return {Error::Kind::BadInput,
                Tr::tr("“%1” is not a class of this repository. List its classes in a profile.").arg(name)};
    const QString message = facet == Facet::Category ? Tr::tr("“%1” is not a category. The nearest is “%2”.")
                                                     : Tr::tr("“%1” is not a type. The nearest is “%2”.");
    return {Error::Kind::BadInput, message.arg(name, nearest(name, ofFacet(names, facet)))};
}

/// Reads "#12", "12.0", "1,234" and a pull request's address; gives 0 for anything else.
int pullNumberIn(const QString &cell)
{
    static const QRegularExpression pattern(
        uR"(^(?:['#]|https?://\S+/pull/)?(\d{1,3}(?:[,.' ]\d{3})+|\d+)(?:[.,]0{1,2})?/?$)"_s);
    QString digits = pattern.match(cell.normalized(QString::NormalizationForm_KC)).captured(1);
    return digits.removeIf([](QChar c) { return !c.isDigit(); }).toInt();
}

class SheetReader
{
public:
    SheetReader(const QStringList &columns, const Taxonomy &taxonomy) : m_columns(columns), m_taxonomy(taxonomy) {}

    qsizetype columnOf(Facet facet) const
    {
        static const QRegularExpression category(u"(pr )?categor(y|ies)"_s);
        static const QRegularExpression type(u"(pr )?types?"_s);
        return m_columns.indexOf(facet == Facet::Category ? category : type);
    }

    Result<ClassChoice> read(const QStringList &cells) const
    {
        if (!cells.mid(m_columns.size()).join(QString()).isEmpty())
            return Error{Error::Kind::BadInput,
                         Tr::tr("It has more cells than the header. Put text with commas in quotation marks.")};
        const QString &number = cells[m_columns.indexOf(u"number")];
        ClassChoice choice{.number = pullNumberIn(number)};
        if (choice.number <= 0)
            return Error{Error::Kind::BadInput, Tr::tr("“%1” is not the number of a pull request.").arg(number)};
        for (const Facet facet : allFacets) {
            const QString cell = cells.value(columnOf(facet));
            if (cell.isEmpty())
                continue;
            const Result<QStringList> names = parseClasses(cell, facet, m_taxonomy);
            PRDESK_TRY(names);
            ofFacet(choice, facet) = *names;
        }
        return choice;
    }

private:
    QStringList m_columns;
    const Taxonomy &m_taxonomy;
};

Error sheetError(const QStringList &problems)
{
    QStringList lines = problems.mid(0, mostRowsNamed);
    if (problems.size() > mostRowsNamed)
        lines << Tr::tr("%Ln more rows are wrong.", nullptr, problems.size() - mostRowsNamed);
    lines << Tr::tr("Nothing was imported.");
    return {Error::Kind::BadInput, lines.join(u'\n')};
}

} // namespace

Result<QStringList> parseClasses(const QString &text, Facet facet, const Taxonomy &taxonomy)
{
    static const QRegularExpression separator(u"[,;|\n，；、]"_s);
    const QList<ClassValue> &values = ofFacet(taxonomy, facet);
    if (const ClassValue *whole = classCalled(values, text))
        return QStringList{whole->name};
    if (text.trimmed().compare(u"none", Qt::CaseInsensitive) == 0)
        return QStringList();
    QStringList names;
    for (const QString &part : text.split(separator)) {
        if (const ClassValue *value = classCalled(values, part))
            names << value->name;
        else if (!part.trimmed().isEmpty())
            return unknownClass(part.trimmed().left(100), facet, taxonomy);
    }
    if (names.isEmpty())
        return unknownClass(text, facet, taxonomy);
    names.removeDuplicates();
    return names;
}

QByteArray writeAssignmentSheet(const QList<SheetRow> &rows)
{
    QList<QStringList> table{{u"number"_s, u"title"_s, u"category"_s, u"type"_s}};
    for (const SheetRow &row : rows) {
        table.append({QString::number(row.choice.number), inertLine(row.title),
                      row.choice.categories.value_or(QStringList()).join(u", "),
                      row.choice.types.value_or(QStringList()).join(u", ")});
    }
    return writeCsv(table);
}

Result<QList<SheetRow>> readAssignmentSheet(const QByteArray &bytes, const Taxonomy &taxonomy,
                                            const std::function<bool(int)> &isKnown)
{
    const Result<CsvTable> table = readCsv(bytes, u"number"_s);
    PRDESK_TRY(table);
    const SheetReader reader(table->columns, taxonomy);
    if (reader.columnOf(Facet::Category) < 0 && reader.columnOf(Facet::Type) < 0)
        return Error{Error::Kind::BadInput, Tr::tr("The header has neither a “category” nor a “type” column.")};

    QList<SheetRow> rows;
    QHash<int, SheetRow> seen;
    QStringList problems;
    for (const CsvTable::Row &row : table->rows) {
        const auto complain = [&](const QString &why) {
            problems << Tr::tr("Line %1: %2").arg(QString::number(row.line), why);
        };
        const Result<ClassChoice> choice = reader.read(row.cells);
        if (!choice) {
            complain(choice.error().message);
        } else if (!choice->categories && !choice->types) {
            continue;
        } else if (!isKnown(choice->number)) {
            complain(Tr::tr("#%1 is not in the cache. Check the number, or sync first.").arg(choice->number));
        } else if (const auto earlier = seen.constFind(choice->number); earlier == seen.cend()) {
            rows.append({row.line, *choice});
            seen.insert(choice->number, rows.last());
        } else if (earlier->choice.categories != choice->categories || earlier->choice.types != choice->types) {
            complain(Tr::tr("Line %1 gives the same pull request other classes.").arg(earlier->line));
        }
    }
    if (!problems.isEmpty())
        return sheetError(problems);
    return rows;
}

} // namespace prdesk
