#pragma once

#include "domain/task.h"
#include "rules/batch/plan.h"
#include "rules/ci/health.h"

namespace prdesk {

class Workspace;

/// Sums up the cached results of the open pull requests.
Result<CiHealth> loadCiHealth(Workspace &workspace, const Task &task);

/// A batch that runs the failed jobs of these pull requests again. With `only`, just those of its workflow runs.
Result<BatchPlan> planReruns(Workspace &workspace, const QList<int> &numbers, const std::optional<QList<Rerun>> &only);

} // namespace prdesk
