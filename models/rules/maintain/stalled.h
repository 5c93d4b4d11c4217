#pragma once

#include "domain/profile/maintainersettings.h"
#include "domain/repository.h"
#include "domain/turn.h"
#include "rules/batch/plan.h"

namespace prdesk {

struct PullRequest;

/// In the language that the author writes in, with its placeholders filled.
QString filledReply(const SavedReply &reply, const PullRequest &pull, const Turn &turn, const QDateTime &now);

struct StalledRequest
{
    enum class Action { Nudge, Close, Reopen };

    Action action = Action::Nudge;
    std::optional<SavedReply> comment; ///< for a nudge, in place of the profile's
};

/// The plan's title and request, with no changes yet.
BatchPlan emptyPlanOf(const StalledRequest &request);
PlannedChange planStalled(const StalledRequest &request, const PullRequest &pull, const Turn &turn,
                          const Repository &repository, const MaintainerSettings &settings, const QDateTime &now);

} // namespace prdesk
