#pragma once

#include "items/list/arrangement.h"

namespace prdesk {

/// Sorts rows, which come newest first, by a column. Rows that tie keep their order, and those with no value come last
/// either way.
RowList sortPulls(const QList<SummaryPtr> &pulls, ListColumn column, Qt::SortOrder order);

} // namespace prdesk
