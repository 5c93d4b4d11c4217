#pragma once

#include "rules/suggest/suggestion.h"

namespace prdesk {

struct Taxonomy;

// A class as a person reads it: by its Chinese name, where it has one and the program speaks Chinese. Queries, labels,
// descriptions and exports keep the canonical name. Any thread may call these.

void setShownClasses(const Taxonomy &taxonomy);
/// Any other text stays as it is.
QString shownClass(Facet facet, const QString &name);

} // namespace prdesk
