#include "rules/batch/assignmentsheet.h"

#include "domain/profile/taxonomy.h"
#include "domain/prose.h"
#include "domain/text.h"
#include "domain/tr.h"
#include "rules/csv/csv.h"
#include "rules/suggest/suggestion.h"
#include "rules/template/bodytext.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace prdesk {

namespace {

constexpr qsizetype mostRowsNamed = 10;

/// Reads "#12", "12.0", "1,234" and a pull request's address; gives 0 for anything else.
int pullNumberIn(const QString &cell)
{
    static const QRegularExpression pattern(
        uR"(^(?:'?(?:PR|pr|[\w.-]+/[\w.-]+(?=#))?\s?#?\s?|https?://\S+/pull/)(\d{1,3}(?:[,.' ]\d{3})+|\d+)(?:[.,]0{1,2})?(?:/(?:files|commits)?)?(?:[#?][a-z]\S*)?$)"_s);
    QString digits = pattern.match(cell.normalized(QString::NormalizationForm_KC)).captured(1);
    return digits.removeIf([](QChar c) { return !c.isDigit(); }).toInt();
}

/// The "owner/name" in a cell that gives one before the number.
QString repositoryIn(const QString &cell)
{
    static const QRegularExpression pattern(uR"((?:^|/)([\w.-]+/[\w.-]+)(?:/pull/|\s?#\s?\d))"_s);
    return pattern.match(cell).captured(1);
}

/// A column's name without its spacing, its remark in brackets and a leading "PR".
QString columnKey(const QString &column)
{
    static const QRegularExpression remark(uR"((?<=\S)\s*[(（].*)"_s);
    static const QRegularExpression prefix(u"^(pullrequest|pr|拉取请求)(?=.)"_s);
    return lettersOf(QString(column).remove(remark)).remove(prefix);
}

/// Lower for a surer sign of the pull request's number; -1 for none. "#" and "No." may only count the rows.
qsizetype numberRank(const QString &column)
{
    static const QStringList keys =
        u"number pr pullrequest pull 编号 編號 号 号码 num nr id no 拉取请求 url link 链接"_s.split(u' ');
    static const QRegularExpression ofPull(u"^(pr|pull)"_s);
    const qsizetype rank =
        column == u"#" || column == u"＃" || column == u"№" ? keys.size() : keys.indexOf(columnKey(column));
    return rank < 0 ? -1 : column.contains(ofPull) ? 0 : rank + 1;
}

std::optional<Facet> facetOfColumn(const QString &column)
{
    static const QRegularExpression category(u"^(new)?(categor(y|ies)|类别|分类|類別|分類)\\d?$"_s);
    static const QRegularExpression type(u"^(new)?(types?|类型|類型)\\d?$"_s);
    const QString key = columnKey(column);
    if (key.contains(category))
        return Facet::Category;
    return key.contains(type) ? std::optional(Facet::Type) : std::nullopt;
}

/// Those that prdesk's own exports have, and that nobody expects to be read.
bool isExportedColumn(const QString &column)
{
    static const QStringList names =
        u"title author url link state draft labels base turn reason waitson templateerrors openthreads ci created updated "
        "closed 标题 作者 链接"_s.split(u' ');
    return names.contains(columnKey(column));
}

class SheetReader
{
public:
    SheetReader(const CsvTable &table, const QString &repository, const Taxonomy &taxonomy)
        : m_table(table), m_repository(repository), m_taxonomy(taxonomy)
    {
        const QStringList &columns = table.columns;
        for (qsizetype column = 0; column < columns.size(); ++column) {
            const qsizetype rank = numberRank(columns[column]);
            if (rank >= 0 && (m_number < 0 || rank < numberRank(columns[m_number])))
                m_number = column;
            if (const std::optional<Facet> facet = facetOfColumn(columns[column]))
                ofFacet(m_columns, *facet) << column;
        }
    }

    bool readsClasses() const { return !m_columns.categories.isEmpty() || !m_columns.types.isEmpty(); }
    bool isFromNotes() const { return m_table.columns.contains(u"text") && m_table.columns.contains(u"url"); }
    bool isCommit(const QStringList &cells) const
    {
        return cells[m_number].isEmpty() && cells.value(m_table.columns.indexOf(u"url")).contains(u"/commit/");
    }

    /// The columns that hold something, and are not read.
    QStringList unreadColumns() const
    {
        QStringList names;
        for (qsizetype column = 0; column < m_table.columns.size(); ++column) {
            const QString &name = m_table.columns[column];
            const auto isFilled = [column](const CsvTable::Row &row) { return !row.cells[column].isEmpty(); };
            if (column == m_number || facetOfColumn(name) || isExportedColumn(name)
                || std::ranges::none_of(m_table.rows, isFilled))
                continue;
            names << (name.isEmpty() ? Tr::tr("column %1").arg(column + 1)
                                     : Tr::tr("“%1”").arg(inertLine(m_table.titles[column].left(40))));
        }
        return names;
    }

    Result<ClassChoice> read(const QStringList &cells) const
    {
        if (!cells.mid(m_table.columns.size()).join(QString()).isEmpty())
            return Error{Error::Kind::BadInput,
                         Tr::tr("It has more cells than the header. Put text with commas in quotation marks.")};
        ClassChoice choice{.number = pullNumberIn(cells[m_number])};
        if (choice.number <= 0)
            return Error{Error::Kind::BadInput,
                         Tr::tr("“%1” is not the number of a pull request.").arg(cells[m_number])};
        if (const QString named = repositoryIn(cells[m_number]);
            !named.isEmpty() && named.compare(m_repository, Qt::CaseInsensitive) != 0)
            return Error{Error::Kind::BadInput,
                         Tr::tr("“%1” is not a pull request of %2.").arg(cells[m_number], m_repository)};
        for (const Facet facet : allFacets) {
            QStringList filled;
            for (const qsizetype column : ofFacet(m_columns, facet))
                filled << cells[column];
            filled.removeAll(QString());
            if (filled.isEmpty())
                continue;
            const Result<QStringList> names = parseClasses(filled.join(u','), facet, m_taxonomy);
            PRDESK_TRY(names);
            ofFacet(choice, facet) = *names;
        }
        return choice;
    }

private:
    const CsvTable &m_table;
    const QString &m_repository;
    const Taxonomy &m_taxonomy;
    qsizetype m_number = -1;
    struct
    {
        QList<qsizetype> categories;
        QList<qsizetype> types;
    } m_columns;
};

Result<CsvTable> readSheetTable(const QByteArray &bytes)
{
    const auto hasNumber = [](const QStringList &columns) {
        return std::ranges::any_of(columns, [](const QString &column) { return numberRank(column) >= 0; });
    };
    Result<CsvTable> table = readCsv(bytes, u"number"_s, [&hasNumber](const QStringList &columns) {
        return hasNumber(columns)
               && std::ranges::any_of(columns, [](const QString &column) { return facetOfColumn(column).has_value(); });
    });
    if (table)
        return table;
    // A header with no class in it gets a message of its own.
    const Result<CsvTable> bare = readCsv(bytes, u"number"_s, [&hasNumber](const QStringList &columns) {
        return hasNumber(columns) && (columns.size() > 1 || columns.contains(u"number"));
    });
    return bare ? bare : table;
}

Error sheetError(const QStringList &problems)
{
    QStringList lines = problems.mid(0, mostRowsNamed);
    if (problems.size() > mostRowsNamed)
        lines << Tr::tr("%Ln more rows are wrong.", nullptr, problems.size() - mostRowsNamed);
    lines << Tr::tr("Nothing was imported.");
    return {Error::Kind::BadInput, lines.join(u'\n')};
}

} // namespace

QList<ClassChoice> AssignmentSheet::choices() const
{
    QList<ClassChoice> all;
    for (const SheetRow &row : rows)
        all << row.choice;
    return all;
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

Result<AssignmentSheet> readAssignmentSheet(const QByteArray &bytes, const QString &repository,
                                            const Taxonomy &taxonomy, const std::function<bool(int)> &isKnown)
{
    const Result<CsvTable> table = readSheetTable(bytes);
    PRDESK_TRY(table);
    const SheetReader reader(*table, repository, taxonomy);
    AssignmentSheet sheet{.fromNotes = reader.isFromNotes()};
    if (const QStringList unread = reader.unreadColumns(); !unread.isEmpty())
        sheet.warnings
            << Tr::tr("Not read: %1. Only the columns “number”, “category” and “type” are.").arg(joinNames(unread));
    if (!reader.readsClasses()) {
        return Error{Error::Kind::BadInput,
                     joinSentences(QStringList{Tr::tr("The header has neither a “category” nor a “type” column.")}
                                   + sheet.warnings)};
    }

    QHash<int, SheetRow> seen;
    QStringList problems;
    qsizetype commits = 0;
    for (const CsvTable::Row &row : table->rows) {
        const auto complain = [&](const QString &why) {
            problems << Tr::tr("Line %1: %2").arg(QString::number(row.line), why);
        };
        const Result<ClassChoice> choice = reader.read(row.cells);
        if (reader.isCommit(row.cells)) {
            ++commits;
        } else if (!choice) {
            complain(choice.error().message);
        } else if (!choice->categories && !choice->types) {
            continue;
        } else if (!isKnown(choice->number)) {
            complain(Tr::tr("#%1 is not in the cache. Check the number, or sync first.").arg(choice->number));
        } else if (const auto earlier = seen.constFind(choice->number); earlier == seen.cend()) {
            sheet.rows.append({row.line, *choice});
            seen.insert(choice->number, sheet.rows.last());
        } else if (earlier->choice.categories != choice->categories || earlier->choice.types != choice->types) {
            complain(Tr::tr("Line %1 gives the same pull request other classes.").arg(earlier->line));
        }
    }
    if (!problems.isEmpty())
        return sheetError(problems);
    if (commits > 0)
        sheet.warnings << Tr::tr("Passed over %Ln commits that have no pull request.", nullptr, commits);
    return sheet;
}

} // namespace prdesk
