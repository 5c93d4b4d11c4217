#pragma once

#include "domain/task.h"

namespace prdesk {

class Workspace;

/// Brings the open pull requests, and all that changed since the last sync, up to date.
Result<void> syncRecent(Workspace &workspace, const Task &task);

/// Fetches past pull requests, newest first and back to `since` if that is valid, carrying on where it stopped.
Result<void> syncHistory(Workspace &workspace, const QDateTime &since, const Task &task);

/// Fetches these in full. Those that GitHub does not have leave the cache.
Result<void> refreshPulls(Workspace &workspace, const QList<int> &numbers, const Task &task);
/// Fetches those of these that the cache lacks, or holds as open. Numbers of issues are passed over.
Result<void> fetchMissingPulls(Workspace &workspace, const QList<int> &numbers, const Task &task);

} // namespace prdesk
