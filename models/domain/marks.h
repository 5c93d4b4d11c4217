#pragma once

#include "domain/classes.h"
#include "domain/discussion.h"

#include <QMap>

namespace prdesk {

/// The user's word on a discussion's state, good until someone writes in it again.
struct Overrule
{
    DiscussionState state = DiscussionState::Settled;
    QString lastCommentId;
};

struct FollowUpTick
{
    QDateTime at;
    int doneIn = 0; ///< the pull request that did it, if the user named one
};

/// Lasts until the date; with no date, until the pull request changes.
struct Snooze
{
    QDateTime until;
    QDateTime pullUpdatedAt;
};

/// All that the user has noted on one pull request.
struct PullMarks
{
    std::optional<Assignment> assignment;
    QMap<QString, Overrule> overrules; ///< by discussion id
    QMap<QString, FollowUpTick> ticks; ///< by discussion id
    QDateTime seenAt;                  ///< the time of the newest activity that the user has seen
    std::optional<Snooze> snooze;
};

} // namespace prdesk
