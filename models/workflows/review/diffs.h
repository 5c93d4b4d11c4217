#pragma once

#include "domain/pulldiff.h"
#include "domain/task.h"

namespace prdesk {

class Workspace;

/// The stored diff, or else fetched and stored. If it cannot be fetched, a stored one of an earlier head stands in.
Result<PullDiff> loadDiff(Workspace &workspace, const PullRequest &pull, const DiffRange &range, const Task &task);

/// The stored diff, if it is the current one. Never touches the network.
std::optional<PullDiff> storedDiff(Workspace &workspace, const PullRequest &pull, const DiffRange &range);

/// The same diff, in which each of these files has a patch worked out from its texts, or a note that says why not.
Result<PullDiff> withPatches(Workspace &workspace, const PullRequest &pull, PullDiff diff, const QStringList &paths,
                             const Task &task);

} // namespace prdesk
