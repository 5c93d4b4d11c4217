#pragma once

#include "domain/summary.h"
#include "rules/suggest/suggestion.h"

namespace prdesk {

/// Whether the model strongly doubts a class that the author declared.
bool doubtsPull(const PullSummary &pull, const Suggestion &suggestion, Facet facet);

/// A sentence on how far the suggestions for a facet can be trusted.
QString describeAccuracy(const Accuracy &accuracy, Facet facet);
/// "87 %", and never a hundred.
QString percentText(double share);

} // namespace prdesk
