#pragma once

#include "domain/names.h"
#include "domain/repository.h"
#include "domain/summary.h"
#include "items/statusmark.h"

#include <optional>

namespace prdesk {

/// In the order shown. Their names are kept in the settings.
enum class ListColumn { Number, Title, Category, Type, Author, Turn, Waiting, Template, Threads, Ci, Benchmarks };
PRDESK_NAMES(ListColumn, {Number, "number"}, {Title, "title"}, {Category, "category"}, {Type, "type"},
             {Author, "author"}, {Turn, "turn"}, {Waiting, "waiting"}, {Template, "template"}, {Threads, "threads"},
             {Ci, "ci"}, {Benchmarks, "benchmarks"})
inline constexpr int ListColumnCount = int(nameTable(ListColumn{}).size());

/// How a cell is painted. Text shows `text`, and Status shows `mark` beside it; the others suit one column each.
enum class CellLook { Text, Status, Number, Title, Categories, Types, Turn, Age };

struct CsvField
{
    QString name;
    QString (*value)(const PullSummary &, const RepoId &) = nullptr;
};

/// All that there is to say about a column of the list.
struct ColumnSpec
{
    QString (*title)() = nullptr;
    QString icon; ///< in the header, in place of the title
    int width = 40;
    int hideOrder = 0;         ///< in a narrow window 1 gives way first, and 0 never
    bool needsDetails = false; ///< unknown while only the listing has arrived
    CellLook look = CellLook::Text;
    QString (*text)(const PullSummary &) = nullptr;    ///< a name, a figure, or nothing
    StatusMark (*mark)(const PullSummary &) = nullptr; ///< no icon when there is nothing to say
    QString (*toolTip)(const PullSummary &) = nullptr; ///< also for screen readers
    Qt::SortOrder firstOrder = Qt::DescendingOrder;
    // At most one sort key; rows for which it is empty come last. With none, rows go by number.
    QStringView (*sortText)(const PullSummary &) = nullptr;
    std::optional<qint64> (*sortFigure)(const PullSummary &) = nullptr;
    QList<CsvField> csv;

    bool isUnknown(const PullSummary &pull) const { return needsDetails && pull.listedOnly; }
};

const ColumnSpec &specOf(ListColumn column);

// These say so when the data has not been fetched.
QString cellDescription(const PullSummary &pull, ListColumn column);
StatusMark columnMark(const PullSummary &pull, ListColumn column);

/// A row with several classes is sorted and grouped by its first.
inline QStringView firstOf(const QStringList &values)
{
    return values.isEmpty() ? QStringView() : values.first();
}

} // namespace prdesk
