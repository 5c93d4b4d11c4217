#pragma once

#include "domain/pulldetail.h"
#include "domain/task.h"
#include "store/summarystore.h"
#include "workflows/findings.h"

namespace prdesk {

class Workspace;

/// The rows, as judged by this build with this profile, template and user.
SummaryStore summariesOf(Workspace &workspace);

Result<PullDetail> judgePull(Workspace &workspace, const PullRequest &pull, FindingsDepth depth);
/// The classes that it would have with this assignment in place of its own.
Result<Classes> classesWith(Workspace &workspace, const PullRequest &pull, const Assignment &assignment);

// These write rows and announce nothing. Call them in the transaction that changed what they depend on.
/// Also outdates its rows under other profiles.
Result<void> storeSummary(Workspace &workspace, const PullRequest &pull);
Result<void> refreshSummary(Workspace &workspace, int number);

} // namespace prdesk
