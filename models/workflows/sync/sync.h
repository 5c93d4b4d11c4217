#pragma once

#include "domain/repository.h"
#include "domain/task.h"

namespace prdesk {

class Workspace;

/// Which open pull requests to look over for what moves no `updatedAt`: checks, resolved threads and conflicts.
enum class Sweep {
    All,
    Busy, ///< the most recently changed, and those whose checks are running
};

/// When to ask again for what was set aside.
enum class Retry { WhenDue, Now };

/// Brings the open pull requests, and all that changed since the last sync, up to date. One that GitHub will not
/// give is set aside, and fails nothing.
Result<void> syncRecent(Workspace &workspace, const Task &task, Sweep sweep = Sweep::All, Retry retry = Retry::WhenDue);

/// Fetches all past pull requests, newest first, carrying on where it stopped; or, if `since` is valid, those that
/// changed since then.
/// Stops with a RateLimited error rather than leave fewer than `sparePoints` of the hour's budget.
Result<void> syncHistory(Workspace &workspace, const QDateTime &since, const Task &task, int sparePoints = 0);

Result<void> refreshRepository(Workspace &workspace, const Task &task);
/// Keeps the viewer's teams, which are fetched apart.
Result<void> storeRepository(Workspace &workspace, Repository repository);

/// Fetches these in full. Those that GitHub does not have leave the cache. One that it will not give stops no
/// other: it is set aside, and named in the error.
Result<void> refreshPulls(Workspace &workspace, const QList<int> &numbers, const Task &task);
/// Fetches those of these that the cache lacks, or holds as open. Numbers of issues are passed over, and
/// one that is set aside fails the call only if its title, body and labels are unknown too.
Result<void> fetchMissingPulls(Workspace &workspace, const QList<int> &numbers, const Task &task);

} // namespace prdesk
