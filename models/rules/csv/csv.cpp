#include "rules/csv/csv.h"

#include "domain/text.h"
#include "domain/tr.h"

#include <algorithm>

namespace prdesk {

namespace {

constexpr QStringView separators = u",;\t|";
constexpr int maxRowsAboveHeader = 50;

/// Leading apostrophes are looked past, so that a cell which already has one survives a round trip.
bool startsLikeFormula(QStringView cell)
{
    const auto *first = std::find_if(cell.begin(), cell.end(), [](QChar c) { return c != u'\'' && !c.isSpace(); });
    return first != cell.end() && QStringView(u"=+-@＝＋－＠").contains(*first);
}

QString quotedCell(QString cell)
{
    if (startsLikeFormula(cell))
        cell.prepend(u'\'');
    const auto needsQuotes = [](QChar c) { return separators.contains(c) || c == u'"' || c == u'\n' || c == u'\r'; };
    if (std::none_of(cell.cbegin(), cell.cend(), needsQuotes))
        return cell;
    return u'"' + cell.replace(u"\""_s, u"\"\""_s) + u'"';
}

class RowScanner
{
public:
    RowScanner(QStringView text, QChar separator) : m_text(text), m_separator(separator) {}

    bool atEnd() const { return m_at >= m_text.size(); }

    Result<CsvTable::Row> next()
    {
        CsvTable::Row row{.line = m_line};
        do {
            QString cell;
            while (!atEnd() && m_text[m_at] == u' ')
                ++m_at;
            if (take(u'"') && !readQuoted(cell))
                return Error{
                    Error::Kind::BadInput,
                    Tr::tr("Line %1: a quotation mark is never closed. The file may be cut short.").arg(row.line)};
            while (!atEnd() && m_text[m_at] != m_separator && m_text[m_at] != u'\n')
                cell += m_text[m_at++];
            if (cell.startsWith(u'\'') && startsLikeFormula(cell))
                cell.remove(0, 1);
            row.cells.append(cell.trimmed());
        } while (take(m_separator));
        take(u'\n');
        return row;
    }

private:
    bool take(QChar expected)
    {
        if (atEnd() || m_text[m_at] != expected)
            return false;
        m_line += expected == u'\n' ? 1 : 0;
        ++m_at;
        return true;
    }

    bool readQuoted(QString &cell)
    {
        while (!atEnd()) {
            const QChar next = m_text[m_at];
            take(next);
            if (next == u'"' && !take(u'"'))
                return true;
            cell += next;
        }
        return false;
    }

    QStringView m_text;
    QChar m_separator;
    qsizetype m_at = 0;
    int m_line = 1;
};

QStringList asColumns(QStringList cells)
{
    for (QString &cell : cells)
        cell = cell.remove(QChar::ByteOrderMark).toLower();
    return cells;
}

QStringList findHeader(RowScanner &scanner, const std::function<bool(const QStringList &)> &isHeader)
{
    for (int i = 0; i < maxRowsAboveHeader && !scanner.atEnd(); ++i) {
        QStringList titles = scanner.next().value_or({}).cells;
        if (isHeader(asColumns(titles)))
            return titles;
    }
    return {};
}

Result<CsvTable> readBelowHeader(RowScanner &scanner, const QStringList &titles)
{
    const QStringList columns = asColumns(titles);
    CsvTable table{.columns = columns, .titles = titles};
    while (!scanner.atEnd()) {
        Result<CsvTable::Row> row = scanner.next();
        PRDESK_TRY(row);
        row->cells.resize(std::max(row->cells.size(), columns.size()));
        if (!row->cells.join(QString()).isEmpty() && asColumns(row->cells) != columns)
            table.rows.append(*std::move(row));
    }
    return table;
}

} // namespace

QByteArray writeCsv(const QList<QStringList> &rows)
{
    QString text(QChar::ByteOrderMark);
    for (QStringList row : rows) {
        std::transform(row.begin(), row.end(), row.begin(), quotedCell);
        text += row.join(u',') + u"\r\n"_s;
    }
    return text.toUtf8();
}

Result<CsvTable> readCsv(const QByteArray &bytes, const QString &keyColumn)
{
    return readCsv(bytes, keyColumn,
                   [&keyColumn](const QStringList &columns) { return columns.contains(keyColumn.toLower()); });
}

Result<CsvTable> readCsv(const QByteArray &bytes, const QString &keyColumn,
                         const std::function<bool(const QStringList &)> &isHeader)
{
    if (bytes.startsWith("PK\x03\x04") || bytes.startsWith("\xD0\xCF\x11\xE0"))
        return Error{Error::Kind::BadInput, Tr::tr("This is a workbook. Save the sheet as CSV, and use that file.")};
    // 0x1A is the end-of-file mark of old Windows programs.
    const QString text = decodeText(bytes).replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n').remove(u'\x1A');
    for (const QChar separator : separators) {
        RowScanner scanner(text, separator);
        if (const QStringList columns = findHeader(scanner, isHeader); !columns.isEmpty())
            return readBelowHeader(scanner, columns);
    }
    return Error{Error::Kind::BadInput,
                 Tr::tr("No row names the column “%1”. Add a header row that does.").arg(keyColumn)};
}

} // namespace prdesk
