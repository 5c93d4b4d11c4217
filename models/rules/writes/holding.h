#pragma once

#include "domain/profile/reviewsettings.h"
#include "domain/pullrequest.h"
#include "domain/write.h"

namespace prdesk {

SeenPull seenOf(const PullRequest &pull);

/// Why a verdict may no longer be what its writer means: a push, an objection or a comment in its thread that they
/// have not seen. Empty if there is none.
QString reasonToHold(const OutboxEntry &entry, const PullRequest &now, const QString &viewer,
                     const ReviewSettings &settings);

} // namespace prdesk
