#pragma once

#include "domain/followup.h"
#include "domain/task.h"

namespace prdesk {

class Workspace;

/// The follow-ups of open and merged pull requests, ticked ones included; the newest pull request first.
Result<QList<FollowUp>> loadFollowUps(Workspace &workspace, const Task &task);
/// With no tick, makes it due again.
Result<void> tickFollowUp(Workspace &workspace, int number, const QString &id, const std::optional<FollowUpTick> &tick);

} // namespace prdesk
