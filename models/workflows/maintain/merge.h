#pragma once

#include "domain/merge.h"
#include "domain/task.h"

namespace prdesk {

class Workspace;

/// Refreshes the pull request, and asks GitHub for its rules. `seenHead` is the commit that the user looked at.
Result<MergeOffer> offerMerge(Workspace &workspace, int number, const QString &seenHead, const Task &task);

/// Merges the offer's head, unless a fresh look shows a blocker that the offer lacked. It is no Write, since a merge
/// is never kept for later: it happens during this call or not at all.
Result<MergeResult> mergePull(Workspace &workspace, const MergeOffer &seen, const MergeChoice &choice,
                              const Task &task);

} // namespace prdesk
