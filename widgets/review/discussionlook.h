#pragma once

#include "domain/discussion.h"
#include "domain/write.h"
#include "kit/pills.h"

namespace prdesk {

/// The state as a pill, whose icon and tone also stand for it in lists.
Pill statePill(DiscussionState state);
Pill statePill(const PullRequest &pull, const Discussion &discussion);
Pill outboxPill(const OutboxEntry &entry);

/// "math.py:11", or the kind of a discussion that has no place in the code.
QString placeOf(const Discussion &discussion);

} // namespace prdesk
