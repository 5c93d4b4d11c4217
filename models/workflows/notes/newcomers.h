#pragma once

#include "rules/notes/release.h"
#include "workflows/notes/ranges.h"

namespace prdesk {

/// The contributors whose first merged pull request is among these changes. Whoever is in doubt is left out, and
/// asked about again next time. `pulls` holds those of the changes.
Result<QStringList> findNewcomers(Workspace &workspace, const QList<Change> &changes,
                                  const QHash<int, RangePull> &pulls, Freshness freshness, const Task &task);

} // namespace prdesk
