#pragma once

#include "github/history.h"

namespace prdesk {

class Workspace;

enum class Freshness {
    Cached,  ///< never touches the network
    Current, ///< asks GitHub, and falls back on the cache if it is out of reach
};

/// The tags and branches to offer. With nothing cached, `Cached` gives none.
Result<RepoRefs> loadRefs(Workspace &workspace, Freshness freshness, const Task &task);

struct LoadedRange
{
    CommitRange range;
    QDateTime checkedAt; ///< when GitHub last said where the refs point
    bool stale = false;  ///< that was not during this call
};

/// The commits from one ref to another, each with its pull request, which is then in the cache.
/// An unknown ref is NotFound; a reversed or empty range is BadInput.
Result<LoadedRange> loadRange(Workspace &workspace, const QString &from, const QString &to, Freshness freshness,
                              const Task &task);

/// Each once, from both sides of the range.
QList<int> pullsIn(const CommitRange &range);

} // namespace prdesk
