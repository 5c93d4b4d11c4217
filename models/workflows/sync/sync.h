#pragma once

#include "domain/task.h"

namespace prdesk {

class Workspace;

/// Which open pull requests to look over for what moves no `updatedAt`: checks, resolved threads and conflicts.
enum class Sweep {
    All,
    Busy, ///< the most recently changed, and those whose checks are running
};

/// Brings the open pull requests, and all that changed since the last sync, up to date.
Result<void> syncRecent(Workspace &workspace, const Task &task, Sweep sweep = Sweep::All);

/// Fetches all past pull requests, newest first, carrying on where it stopped; or, if `since` is valid, those that
/// changed since then.
/// Stops with a RateLimited error rather than leave fewer than `sparePoints` of the hour's budget.
Result<void> syncHistory(Workspace &workspace, const QDateTime &since, const Task &task, int sparePoints = 0);

/// Fetches these in full. Those that GitHub does not have leave the cache.
Result<void> refreshPulls(Workspace &workspace, const QList<int> &numbers, const Task &task);
/// Fetches those of these that the cache lacks, or holds as open. Numbers of issues are passed over.
Result<void> fetchMissingPulls(Workspace &workspace, const QList<int> &numbers, const Task &task);

} // namespace prdesk
