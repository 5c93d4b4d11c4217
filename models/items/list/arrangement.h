#pragma once

#include "domain/names.h"
#include "items/list/rowlist.h"

namespace prdesk {

struct Taxonomy;

/// The columns of the list. Their names are kept in the settings.
enum class ListColumn { Number, Title, Category, Type, Author, Turn, Waiting, Template, Threads, Ci, Benchmarks };
PRDESK_NAMES(ListColumn, {Number, "number"}, {Title, "title"}, {Category, "category"}, {Type, "type"},
             {Author, "author"}, {Turn, "turn"}, {Waiting, "waiting"}, {Template, "template"}, {Threads, "threads"},
             {Ci, "ci"}, {Benchmarks, "benchmarks"})
inline constexpr int ListColumnCount = int(ListColumn::Benchmarks) + 1;

enum class Grouping { None, Category, Type, Turn, Author, Base };
PRDESK_NAMES(Grouping, {None, "none"}, {Category, "category"}, {Type, "type"}, {Turn, "turn"}, {Author, "author"},
             {Base, "base"})

struct Arrangement
{
    ListColumn column = ListColumn::Number;
    Qt::SortOrder order = Qt::DescendingOrder;
    Grouping grouping = Grouping::None;

    bool operator==(const Arrangement &) const = default;
};

struct PullGroup
{
    QString title;
    QList<int> places; ///< in the source of the grouped rows
};

/// A row with several classes is sorted and grouped by its first.
inline QStringView firstOf(const QStringList &values)
{
    return values.isEmpty() ? QStringView() : values.first();
}

/// Each row goes in one group, by its first value, and keeps its order there. The largest group comes first, and
/// rows with no value last.
QList<PullGroup> groupPulls(const RowList &pulls, Grouping grouping, const Taxonomy &taxonomy);

} // namespace prdesk
