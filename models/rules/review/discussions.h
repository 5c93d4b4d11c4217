#pragma once

#include "domain/marks.h"
#include "domain/profile/reviewsettings.h"

namespace prdesk {

/// The discussions of a pull request, oldest first. While `ci` is failing, a plea for help with it is none.
QList<Discussion> readDiscussions(const PullRequest &pull, const PullMarks &marks, const ReviewSettings &settings,
                                  CiState ci = CiState::None);

/// The commits whose changes are not known, and could alter a discussion's state or tell whether code changed
/// behind a "Done". Each costs a request, so no others are named.
QStringList commitsToRead(const PullRequest &pull, const ReviewSettings &settings);

/// "Awaiting author".
QString discussionStateText(DiscussionState state);

/// When someone other than `viewer` or a bot last wrote, pushed or asked them to review; what is newer than
/// PullMarks::seenAt is unread.
QDateTime lastActivity(const PullRequest &pull, const QString &viewer, const ReviewSettings &settings);

} // namespace prdesk
