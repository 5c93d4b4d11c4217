#pragma once

#include "rules/suggest/suggester.h"

namespace prdesk {

struct PullSummary;
struct Taxonomy;

/// A cherry-pick's inherited classes are left out: it would only repeat its original.
Example exampleOf(const PullSummary &pull);

/// Reads `{number, title, author, files, categories, types}`, one a line. Only the title must be there.
Result<QList<Example>> readExamples(const QByteArray &jsonLines);

ClassNames classNamesOf(const Taxonomy &taxonomy);
/// For each facet, the taxonomy's classes; or the examples' own, where they go beyond it.
ClassNames classNamesFor(const QList<Example> &examples, const Taxonomy &taxonomy);

/// Whether the taxonomy names most of the categories that these examples were given.
bool coversMostOf(const Taxonomy &taxonomy, const QList<Example> &examples);

} // namespace prdesk
