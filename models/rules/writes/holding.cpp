#include "rules/writes/holding.h"

#include "domain/prose.h"
#include "domain/tr.h"
#include "rules/review/answers.h"
#include "rules/review/discussions.h"

#include <algorithm>

namespace prdesk {

namespace {

// A write that an earlier release queued has no `seen`, which leaves only the clocks to go by.

bool wasPushedSince(const OutboxEntry &entry, const PullRequest &now)
{
    if (const QString head = entry.seen ? entry.seen->head : entry.write.commit(); !head.isEmpty())
        return head != now.headOid;
    const auto isLater = [&entry](const Commit &commit) { return commit.at > entry.queuedAt; };
    const auto isLaterPush = [&entry](const TimelineEvent &event) {
        return event.kind == TimelineEvent::Kind::ForcePushed && event.at > entry.queuedAt;
    };
    return std::ranges::any_of(now.commits, isLater) || std::ranges::any_of(now.events, isLaterPush);
}

QStringList newWriters(const OutboxEntry &entry, const QList<Comment> &posts, const QString &viewer)
{
    QStringList writers;
    for (const Comment &post : posts) {
        const bool seen = entry.seen ? entry.seen->posts.contains(post.id) : post.at < entry.queuedAt;
        if (!seen && !isSamePerson(post.author, viewer) && !writers.contains(post.author))
            writers << post.author;
    }
    return writers;
}

/// Requests for changes; and against an approval, whatever else a reviewer has left for the author to do.
QList<Comment> objectionsTo(const Write &write, const PullRequest &pull, const ReviewSettings &settings)
{
    QList<Comment> posts;
    for (const Review &review : pull.reviews) {
        if (review.state == ReviewState::ChangesRequested)
            posts << review.post;
    }
    if (!write.thread().isEmpty())
        return posts;
    for (const Discussion &discussion : readDiscussions(pull, {}, settings)) {
        if (discussion.state == DiscussionState::AwaitingAuthor && !discussion.nit)
            posts << discussion.comments;
    }
    posts.removeIf([&pull](const Comment &post) { return isSamePerson(post.author, pull.author); });
    return posts;
}

} // namespace

SeenPull seenOf(const PullRequest &pull)
{
    SeenPull seen{pull.headOid};
    for (const Comment &comment : pull.comments)
        seen.posts << comment.id;
    for (const Review &review : pull.reviews)
        seen.posts << review.post.id;
    for (const ReviewThread &thread : pull.threads) {
        for (const Comment &comment : thread.comments)
            seen.posts << comment.id;
    }
    return seen;
}

QString reasonToHold(const OutboxEntry &entry, const PullRequest &now, const QString &viewer,
                     const ReviewSettings &settings)
{
    QStringList news;
    if (wasPushedSince(entry, now))
        news << Tr::tr("there was a push");
    if (const QStringList who = newWriters(entry, objectionsTo(entry.write, now, settings), viewer); !who.isEmpty())
        news << Tr::tr("%1 objected").arg(joinNames(who));
    if (const ReviewThread *thread = findThread(now, entry.write.thread())) {
        if (const QStringList who = newWriters(entry, thread->comments, viewer); !who.isEmpty())
            news << Tr::tr("%1 commented in the thread").arg(joinNames(who));
    }
    return news.isEmpty() ? QString() : Tr::tr("Held: since you looked, %1.").arg(joinClauses(news));
}

} // namespace prdesk
