#pragma once

#include "domain/names.h"
#include "items/list/columns.h"
#include "items/list/rowlist.h"

namespace prdesk {

struct Taxonomy;

enum class Grouping { None, Category, Type, Turn, Author, Base, Inbox };
PRDESK_NAMES(Grouping, {None, "none"}, {Category, "category"}, {Type, "type"}, {Turn, "turn"}, {Author, "author"},
             {Base, "base"}, {Inbox, "inbox"})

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

/// Each row goes in one group, by its first value, and keeps its order there. The largest group comes first, and
/// rows with no value last; the inbox's sections keep their own order.
QList<PullGroup> groupPulls(const RowList &pulls, Grouping grouping, const Taxonomy &taxonomy);

} // namespace prdesk
