#pragma once

#include "domain/pullrequest.h"
#include "domain/task.h"

namespace prdesk {

class Workspace;

/// The newest pull requests in the cache: enough of them to show how the repository is used today.
Result<QList<PullRequest>> recentPulls(Workspace &workspace, const Task &task);

/// Learns from the cache how the template is used. If that has changed, the rows become stale.
Result<void> learnTemplateHabits(Workspace &workspace, const Task &task);

} // namespace prdesk
