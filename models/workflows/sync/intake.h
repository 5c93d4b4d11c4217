#pragma once

#include "github/pullfetcher.h"

namespace prdesk {

class Workspace;

/// Caches what was fetched and judges it, all or nothing. What is already cached in a newer or fuller form stays.
/// `alongside` runs in the same transaction.
Result<void> storeBatch(Workspace &workspace, const PullBatch &batch,
                        const std::function<Result<void>()> &alongside = {});

/// Fetches the next few of `numbers` in full, with the commits that their threads depend on, and takes them off
/// the list.
Result<PullBatch> fetchBatch(Workspace &workspace, PullFetcher &fetcher, QList<int> &numbers, const Task &task);

/// Those stamped at `oldest` or later that the cache lacks, or holds with another stamp.
Result<QList<int>> changedAmong(Workspace &workspace, const QList<PullStamp> &stamps, const QDateTime &oldest);

/// One sentence on the pull requests that GitHub would not give.
Result<void> reportFailed(const QMap<int, Error> &failed);

} // namespace prdesk
