#pragma once

#include "kit/picker.h"
#include "rules/suggest/suggestion.h"

namespace prdesk {

struct Taxonomy;

/// A picker's row for each class that what was typed may mean, likeliest first. The order of `facets` breaks ties.
QList<PickerItem> classItems(const Taxonomy &taxonomy, const QList<Facet> &facets, const QString &typed);
/// All of one facet, for a picker that narrows them itself.
QList<PickerItem> classItems(const Taxonomy &taxonomy, Facet facet);
/// The row that drops an assignment.
PickerItem clearingItem(Facet facet);
Facet facetOfItem(const PickerItem &item);
QString classOfItem(const PickerItem &item);

} // namespace prdesk
