#pragma once

#include "domain/discussion.h"
#include "domain/profile/reviewsettings.h"
#include "domain/write.h"
#include "kit/pills.h"

namespace prdesk {

/// The state as a pill, whose icon and tone also stand for it in lists.
Pill statePill(DiscussionState state);
Pill statePill(const PullRequest &pull, const Discussion &discussion);
/// None for a review that only comments.
std::optional<Pill> verdictPill(const Review &review, const ReviewSettings &settings);
Pill outboxPill(const OutboxEntry &entry);

/// "Waits on you"; empty if it waits on nobody.
QString waitsOnText(const Discussion &discussion, const QString &viewer);
QString nameOrYou(const QString &login, const QString &viewer);

/// "math.py:11", or the kind of a discussion that has no place in the code.
QString placeOf(const Discussion &discussion);

} // namespace prdesk
