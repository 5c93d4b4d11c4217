#pragma once

#include "github/pullfetcher.h"

namespace prdesk {

class Workspace;

/// Names what is fetched of a pull request and how it is read on arrival. A record with another is fetched again.
QString fetchVersion(Workspace &workspace);

/// Caches what was fetched and judges it, all or nothing. What is already cached in a newer or fuller form stays.
/// Those that failed are set aside. `alongside` runs in the same transaction.
Result<void> storeBatch(Workspace &workspace, const PullBatch &batch,
                        const std::function<Result<void>()> &alongside = {});

/// Those stamped at `oldest` or later that the cache lacks, or holds with another stamp or version.
Result<QList<int>> changedAmong(Workspace &workspace, const QList<PullStamp> &stamps, const QDateTime &oldest);

} // namespace prdesk
