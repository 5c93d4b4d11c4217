#pragma once

#include "domain/pullrequest.h"

namespace prdesk {

/// Each reviewer's newest review that approved, requested changes or was dismissed.
QList<const Review *> latestVerdicts(const PullRequest &pull);

/// When this reviewer approved, oldest first; nothing from before a later request for changes. An approval that a
/// push dismissed is included, since it still tells what the reviewer thought.
QList<QDateTime> approvalTimes(const PullRequest &pull, const QString &reviewer);

bool isApprovalDismissedByPush(const TimelineEvent &event);

} // namespace prdesk
