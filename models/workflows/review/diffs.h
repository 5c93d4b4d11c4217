#pragma once

#include "domain/pulldiff.h"
#include "domain/task.h"

namespace prdesk {

class Workspace;

/// The diff at the pull request's head: the stored one, or else fetched and stored. With `since`, only what
/// changed in the pull request's files after that commit.
Result<PullDiff> loadDiff(Workspace &workspace, const PullRequest &pull, const QString &since, const Task &task);

/// The stored diff, if it is the current one. Never touches the network.
std::optional<PullDiff> storedDiff(Workspace &workspace, const PullRequest &pull, const QString &since);

/// Drops the diffs that were fetched longest ago, until the rest fit. The newest always stays.
Result<void> trimDiffs(Workspace &workspace, qint64 bytes);

} // namespace prdesk
