#pragma once

#include "domain/discussion.h"
#include "rules/review/remark.h"

namespace prdesk {

/// The comments that belong to one discussion, before its state is judged. It points into the pull request.
struct Conversation
{
    DiscussionKind kind = DiscussionKind::Inline;
    QString id;
    const ReviewThread *thread = nullptr;
    QList<Remark> remarks; ///< those that bear on the state, oldest first; never empty
};

/// Oldest first.
QList<Conversation> gatherConversations(const PullRequest &pull, const ReviewSettings &settings);

/// What people wrote outside review threads, in comments and the bodies of reviews; oldest first.
QList<Remark> topLevelRemarks(const PullRequest &pull, const ReviewSettings &settings);

} // namespace prdesk
