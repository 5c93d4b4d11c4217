#pragma once

#include "rules/suggest/suggestion.h"

namespace prdesk {

struct ClassValue;
struct Taxonomy;

// A class as a person reads it: by its Chinese name, where it has one and the program speaks Chinese. Queries, labels,
// descriptions and exports keep the canonical name.

QString shownClass(const ClassValue &value);
/// Any other text stays as it is.
QString shownClass(const Taxonomy &taxonomy, Facet facet, const QString &name);

} // namespace prdesk
