#pragma once

#include "domain/profile/reviewsettings.h"
#include "domain/summary.h"

namespace prdesk {

/// Empty for a draft, a bot's pull request, and one whose conversation has not been fetched.
Timing timingOf(const PullRequest &pull, const ReviewSettings &settings);

} // namespace prdesk
