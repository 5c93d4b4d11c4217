#pragma once

#include "domain/result.h"

#include <QStringList>

#include <functional>

namespace prdesk {

/// UTF-8 with a BOM, which Excel needs for Chinese. A cell that a spreadsheet would run as a formula gets an
/// apostrophe in front.
QByteArray writeCsv(const QList<QStringList> &rows);

struct CsvTable
{
    struct Row
    {
        int line = 0;      ///< where it starts in the file, from 1
        QStringList cells; ///< trimmed; at least as many as there are columns
    };

    QStringList columns; ///< trimmed and in lower case
    QStringList titles;  ///< the same, as they were written
    QList<Row> rows;     ///< without blank rows and repeats of the header
};

/// Reads a table as spreadsheets save it, whatever the encoding, separator and line ending, and removes the
/// apostrophes of writeCsv(). The header is the first row that names `keyColumn`; rows above it are ignored.
Result<CsvTable> readCsv(const QByteArray &bytes, const QString &keyColumn);
/// The same, with the first row that `isHeader` takes. `keyColumn` is only for the message if there is none.
Result<CsvTable> readCsv(const QByteArray &bytes, const QString &keyColumn,
                         const std::function<bool(const QStringList &columns)> &isHeader);

} // namespace prdesk
