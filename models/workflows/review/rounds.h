#pragma once

#include "domain/task.h"
#include "rules/versions/secondround.h"

namespace prdesk {

class Workspace;

/// The code that goes with these discussions, and whatever else has changed since the viewer's last review.
Result<Round> loadRound(Workspace &workspace, const PullRequest &pull, const QStringList &asks, const Task &task);

/// Fetches the diffs and second rounds of these pull requests, so that they open offline. It stops while requests
/// are short. Gives those that need not be tried again.
QList<int> fetchDiffsAhead(Workspace &workspace, const QList<int> &numbers, const Task &task);

} // namespace prdesk
