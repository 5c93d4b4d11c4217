#pragma once

#include "kit/picker.h"
#include "rules/suggest/suggestion.h"

namespace prdesk {

struct Taxonomy;

/// A picker's row for each class, found by its Chinese name and aliases too. Its data is `{facet, name}`.
QList<PickerItem> classItems(const Taxonomy &taxonomy, Facet facet);
Facet facetOfItem(const PickerItem &item);
QString classOfItem(const PickerItem &item);

} // namespace prdesk
