#pragma once

#include "domain/task.h"
#include "rules/ci/health.h"

namespace prdesk {

class Workspace;

/// Sums up the cached results of the open pull requests.
Result<CiHealth> loadCiHealth(Workspace &workspace, const Task &task);

} // namespace prdesk
