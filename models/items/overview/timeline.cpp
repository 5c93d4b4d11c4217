#include "items/overview/timeline.h"

#include "domain/tr.h"

#include <algorithm>

namespace prdesk {
namespace {

std::optional<Moment> momentOf(const Review &review, const QString &author)
{
    const Comment &post = review.post;
    switch (review.state) {
    case ReviewState::Approved:
        return Moment{Moment::Kind::Approved, post.at, Tr::tr("%1 approved").arg(post.author)};
    case ReviewState::ChangesRequested:
        return Moment{Moment::Kind::ChangesRequested, post.at, Tr::tr("%1 requested changes").arg(post.author)};
    case ReviewState::Commented:
    case ReviewState::Dismissed:
        // GitHub wraps each of the author's replies in a review.
        if (post.author != author && !post.byBot)
            return Moment{Moment::Kind::Reviewed, post.at, Tr::tr("%1 reviewed").arg(post.author)};
        break;
    case ReviewState::Pending:
        break;
    }
    return std::nullopt;
}

QString dismissalText(const TimelineEvent &event)
{
    const bool approval = event.dismissedState == ReviewState::Approved;
    if (event.byPush) {
        return (approval ? Tr::tr("A push dismissed the approval of %1") : Tr::tr("A push dismissed the review of %1"))
            .arg(event.subject);
    }
    return (approval ? Tr::tr("%1 dismissed the approval of %2") : Tr::tr("%1 dismissed the review of %2"))
        .arg(event.actor, event.subject);
}

std::optional<Moment> momentOf(const TimelineEvent &event)
{
    using Kind = TimelineEvent::Kind;
    switch (event.kind) {
    case Kind::Closed:
        return Moment{Moment::Kind::Closed, event.at, Tr::tr("%1 closed it").arg(event.actor)};
    case Kind::Reopened:
        return Moment{Moment::Kind::Opened, event.at, Tr::tr("%1 reopened it").arg(event.actor)};
    case Kind::Merged:
        return Moment{Moment::Kind::Merged, event.at, Tr::tr("%1 merged it").arg(event.actor)};
    case Kind::ForcePushed:
        return Moment{Moment::Kind::Pushed, event.at, Tr::tr("%1 force-pushed").arg(event.actor)};
    case Kind::ReviewRequested:
        return Moment{Moment::Kind::Requested, event.at,
                      Tr::tr("%1 asked %2 to review").arg(event.actor, event.subject)};
    case Kind::ReviewDismissed:
        return Moment{Moment::Kind::Dismissed, event.at, dismissalText(event)};
    case Kind::Ready:
        return Moment{Moment::Kind::Opened, event.at, Tr::tr("%1 marked it ready for review").arg(event.actor)};
    case Kind::Referenced:
        break;
    }
    return std::nullopt;
}

} // namespace

QList<Moment> timelineOf(const PullRequest &pull)
{
    QList<Moment> all{{Moment::Kind::Opened, pull.createdAt, Tr::tr("%1 opened it").arg(pull.author)}};
    for (const Commit &commit : pull.commits) {
        if (commit.at > pull.createdAt)
            all.append({.kind = Moment::Kind::Pushed, .at = commit.at});
    }
    for (const Review &review : pull.reviews) {
        if (const std::optional<Moment> moment = momentOf(review, pull.author))
            all.append(*moment);
    }
    for (const TimelineEvent &event : pull.events) {
        // GitHub reports a merge as a closing too.
        const bool isMerge =
            event.kind == TimelineEvent::Kind::Closed && pull.state == PullState::Merged && event.at >= pull.closedAt;
        if (const std::optional<Moment> moment = momentOf(event); moment && !isMerge)
            all.append(*moment);
    }
    std::stable_sort(all.begin(), all.end(), [](const Moment &a, const Moment &b) { return a.at < b.at; });

    QList<Moment> timeline;
    for (auto moment = all.crbegin(); moment != all.crend();) {
        const auto end =
            std::find_if(moment, all.crend(), [&](const Moment &other) { return other.text != moment->text; });
        timeline.append(*moment);
        if (moment->text.isEmpty())
            timeline.last().text = Tr::tr("%Ln new commits", nullptr, end - moment);
        moment = end;
    }
    return timeline;
}

QList<RelatedItem> relatedItemsOf(const PullRequest &pull)
{
    QList<RelatedItem> items;
    for (const LinkedIssue &issue : pull.closes)
        items.append({issue.number, issue.title, issue.url, true});
    for (const TimelineEvent &event : pull.events) {
        const auto isSame = [&](const RelatedItem &item) { return item.url == event.url; };
        if (event.kind == TimelineEvent::Kind::Referenced && std::none_of(items.begin(), items.end(), isSame))
            items.append({event.number, event.subject, event.url, false});
    }
    return items;
}

} // namespace prdesk
