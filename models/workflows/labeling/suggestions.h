#pragma once

#include "domain/summary.h"
#include "rules/suggest/suggester.h"

namespace prdesk {

class Workspace;

/// The model that was last trained, however old, if it fits the profile and the template.
std::optional<Suggester> storedSuggester(Workspace &workspace);
/// A model of `pulls`, which should be every row. The stored one serves until an assignment changes or history
/// has grown by a fiftieth.
Result<Suggester> currentSuggester(Workspace &workspace, const QList<SummaryPtr> &pulls, const Task &task);

/// Whether the model strongly doubts a class that the author declared.
bool doubtsPull(const Suggester &suggester, const PullSummary &pull, const Suggestion &suggestion, Facet facet);
/// Decides which open pull requests `has:suggestion` and `has:doubt` match.
Result<void> tagSuggestions(Workspace &workspace, const Suggester &suggester, const QList<SummaryPtr> &pulls,
                            const Task &task);

/// A sentence on how far the suggestions for a facet can be trusted.
QString describeAccuracy(const Accuracy &accuracy, Facet facet);
/// "87 %", and never a hundred.
QString percentText(double share);

} // namespace prdesk
