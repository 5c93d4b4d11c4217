#pragma once

#include "domain/marks.h"
#include "domain/profile/reviewsettings.h"

namespace prdesk {

/// The discussions of a pull request, oldest first.
QList<Discussion> readDiscussions(const PullRequest &pull, const PullMarks &marks, const ReviewSettings &settings);

/// When someone other than `viewer` or a bot last wrote or pushed; what is newer than PullMarks::seenAt is unread.
QDateTime lastActivity(const PullRequest &pull, const QString &viewer, const ReviewSettings &settings);

} // namespace prdesk
