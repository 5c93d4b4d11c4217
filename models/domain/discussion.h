#pragma once

#include "domain/names.h"
#include "domain/pullrequest.h"

namespace prdesk {

enum class DiscussionKind { Inline, Review, Comment };
PRDESK_NAMES(DiscussionKind, {Inline, "inline"}, {Review, "review"}, {Comment, "comment"})
enum class DiscussionState { FollowUp, Resolved, Settled, AwaitingAuthor, ClaimedDone, AwaitingReviewer, Unclear };
PRDESK_NAMES(DiscussionState, {FollowUp, "follow-up"}, {Resolved, "resolved"}, {Settled, "settled"},
             {AwaitingAuthor, "awaiting-author"}, {ClaimedDone, "claimed-done"},
             {AwaitingReviewer, "awaiting-reviewer"}, {Unclear, "unclear"})

struct Discussion
{
    QString id; ///< of the thread, or of the review or comment that opened it
    DiscussionKind kind = DiscussionKind::Inline;
    QString path;
    int line = 0;
    DiscussionState state = DiscussionState::AwaitingAuthor;
    QString why; ///< the evidence for the state, as a sentence
    bool codeChanged = false;
    QStringList waitsOn; ///< logins and ORG/SLUG; empty unless it is open, and for an unclear one
    QDateTime since;     ///< when that wait began
    bool asked = false;  ///< it awaits a reviewer who was addressed, not one who was answered
    bool nit = false;    ///< open, but an approval has retired it, so it decides no turn
    bool overruled = false;
    bool tickedOff = false; ///< a follow-up that the user marked as done
    QList<Comment> comments;

    bool isOpen() const { return state >= DiscussionState::AwaitingAuthor; }
    bool isDueFollowUp() const { return state == DiscussionState::FollowUp && !tickedOff; }
};

} // namespace prdesk
