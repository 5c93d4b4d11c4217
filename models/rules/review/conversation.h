#pragma once

#include "domain/discussion.h"
#include "rules/review/deeds.h"
#include "rules/review/exchange.h"

namespace prdesk {

/// The comments that belong to one discussion, before its state is judged. It points into the transcript.
struct Conversation
{
    DiscussionKind kind = DiscussionKind::Inline;
    QString id;
    const ReviewThread *thread = nullptr;
    const Review *review = nullptr; ///< that opened it
    Exchange::Audience audience = Exchange::Audience::Author;
    QList<const Remark *> remarks; ///< those that bear on the state, oldest first; never empty

    Exchange follow(const QString &author) const;
};

/// Oldest first. While `ci` is failing, a plea for help with it is a turn of its own, and no conversation.
QList<Conversation> gatherConversations(const Transcript &transcript, CiState ci);

} // namespace prdesk
