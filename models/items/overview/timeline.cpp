#include "items/overview/timeline.h"

#include "domain/tr.h"
#include "rules/review/approvals.h"
#include "rules/review/discussions.h"
#include "rules/review/remark.h"

#include <QMap>

#include <algorithm>
#include <functional>

namespace prdesk {
namespace {

/// Tells what happened, and calls the user "you".
class Narrator
{
public:
    Narrator(const PullRequest &pull, const ReviewSettings &settings, const QString &viewer)
        : m_pull(pull), m_settings(settings), m_viewer(viewer)
    {}

    /// Oldest first. A commit has no text yet.
    QList<Moment> moments() const
    {
        QList<Moment> all{told(Moment::Kind::Opened, m_pull.createdAt, Tr::tr("%1 opened it"), m_pull.author)};
        for (const Commit &commit : m_pull.commits) {
            if (commit.at > m_pull.createdAt)
                all.append({.kind = Moment::Kind::Pushed, .at = commit.at, .actor = m_pull.author});
        }
        for (const Review &review : m_pull.reviews) {
            if (const std::optional<Moment> moment = momentOf(review))
                all.append(*moment);
        }
        for (const TimelineEvent &event : m_pull.events) {
            // GitHub reports a merge as a closing too.
            const bool isMerge = event.kind == TimelineEvent::Kind::Closed && m_pull.state == PullState::Merged
                                 && event.at >= m_pull.closedAt;
            if (const std::optional<Moment> moment = momentOf(event); moment && !isMerge)
                all.append(*moment);
        }
        std::ranges::stable_sort(all, {}, &Moment::at);
        return all;
    }

private:
    Moment told(Moment::Kind kind, const QDateTime &at, const QString &text, const QString &actor,
                const QString &object = {}) const
    {
        const QString who = isSamePerson(actor, m_viewer) ? Tr::tr("You") : actor;
        return {kind, at, object.isEmpty() ? text.arg(who) : text.arg(who, named(object)), actor};
    }

    QString named(const QString &login) const { return isSamePerson(login, m_viewer) ? Tr::tr("you") : login; }

    std::optional<Moment> momentOf(const Review &review) const
    {
        const Comment &post = review.post;
        switch (review.state) {
        case ReviewState::Approved:
            if (countsAsVerdict(review, m_settings))
                return told(Moment::Kind::Approved, post.at, Tr::tr("%1 approved"), post.author);
            return told(Moment::Kind::Endorsed, post.at,
                        roleOf(review, m_settings) == ReviewerRole::Bot
                            ? Tr::tr("%1 approved, but a bot’s approval does not count")
                            : Tr::tr("%1 approved, but without write access it does not count"),
                        post.author);
        case ReviewState::ChangesRequested:
            return told(Moment::Kind::ChangesRequested, post.at, Tr::tr("%1 requested changes"), post.author);
        case ReviewState::Commented:
        case ReviewState::Dismissed:
            // GitHub wraps each of the author's replies in a review.
            if (!isSamePerson(post.author, m_pull.author) && !post.byBot)
                return told(Moment::Kind::Reviewed, post.at, Tr::tr("%1 reviewed"), post.author);
            break;
        case ReviewState::Pending:
            break;
        }
        return std::nullopt;
    }

    Moment dismissal(const TimelineEvent &event) const
    {
        const bool approval = event.dismissedState == ReviewState::Approved;
        const bool mine = isSamePerson(event.subject, m_viewer);
        if (event.byPush && mine && approval)
            return {Moment::Kind::Dismissed, event.at, Tr::tr("A push dismissed your approval"), event.actor};
        if (event.byPush) {
            const QString text =
                approval ? Tr::tr("A push dismissed the approval of %1") : Tr::tr("A push dismissed the review of %1");
            return {Moment::Kind::Dismissed, event.at, text.arg(event.subject), event.actor};
        }
        if (mine)
            return told(Moment::Kind::Dismissed, event.at, Tr::tr("%1 dismissed your review"), event.actor);
        return told(Moment::Kind::Dismissed, event.at,
                    approval ? Tr::tr("%1 dismissed the approval of %2") : Tr::tr("%1 dismissed the review of %2"),
                    event.actor, event.subject.isEmpty() ? u"ghost"_s : event.subject);
    }

    std::optional<Moment> momentOf(const TimelineEvent &event) const
    {
        using Kind = TimelineEvent::Kind;
        switch (event.kind) {
        case Kind::Closed:
            return told(Moment::Kind::Closed, event.at, Tr::tr("%1 closed it"), event.actor);
        case Kind::Reopened:
            return told(Moment::Kind::Opened, event.at, Tr::tr("%1 reopened it"), event.actor);
        case Kind::Merged:
            return told(Moment::Kind::Merged, event.at, Tr::tr("%1 merged it"), event.actor);
        case Kind::ForcePushed:
            return told(Moment::Kind::Pushed, event.at, Tr::tr("%1 force-pushed"), event.actor);
        case Kind::ReviewRequested:
            return told(Moment::Kind::Requested, event.at, Tr::tr("%1 asked %2 to review"), event.actor,
                        event.subject.isEmpty() ? u"ghost"_s : event.subject);
        case Kind::ReviewDismissed:
            return dismissal(event);
        case Kind::Ready:
            return told(Moment::Kind::Opened, event.at, Tr::tr("%1 marked it ready for review"), event.actor);
        case Kind::Referenced:
            break;
        }
        return std::nullopt;
    }

    const PullRequest &m_pull;
    const ReviewSettings &m_settings;
    const QString &m_viewer;
};

/// Newest first, with each run of equal moments told once.
QList<Moment> condensed(const QList<Moment> &all)
{
    QList<Moment> timeline;
    for (auto moment = all.crbegin(); moment != all.crend();) {
        const auto end =
            std::find_if(moment, all.crend(), [&](const Moment &other) { return other.text != moment->text; });
        timeline.append(*moment);
        if (moment->text.isEmpty())
            timeline.last().text = Tr::tr("%Ln new commits", nullptr, int(end - moment));
        moment = end;
    }
    return timeline;
}

QList<const Comment *> peoplesComments(const PullRequest &pull, const ReviewSettings &settings)
{
    QList<const Comment *> comments;
    for (const Comment &comment : pull.comments)
        comments << &comment;
    for (const Review &review : pull.reviews) {
        if (review.state == ReviewState::Commented && !review.post.body.isEmpty())
            comments << &review.post;
    }
    for (const ReviewThread &thread : pull.threads) {
        for (const Comment &comment : thread.comments)
            comments << &comment;
    }
    comments.removeIf(
        [&settings](const Comment *comment) { return comment->pending || isBotNoise(*comment, settings); });
    return comments;
}

} // namespace

QList<Moment> timelineOf(const PullRequest &pull, const ReviewSettings &settings, const QString &viewer)
{
    return condensed(Narrator(pull, settings, viewer).moments());
}

News newsOf(const PullRequest &pull, const ReviewSettings &settings, const QString &viewer, const QDateTime &seenAt)
{
    const QList<const Comment *> comments = peoplesComments(pull, settings);
    QDateTime since = seenAt;
    for (const Comment *comment : comments) {
        if (isSamePerson(comment->author, viewer))
            since = std::max(since, comment->at);
    }
    for (const Review &review : pull.reviews) {
        if (review.state != ReviewState::Pending && isSamePerson(review.post.author, viewer))
            since = std::max(since, review.post.at);
    }
    if (!since.isValid() || lastActivity(pull, viewer, settings) <= since)
        return {};

    QList<Moment> moments = Narrator(pull, settings, viewer).moments();
    moments.removeIf([&](const Moment &moment) {
        return moment.at <= since || moment.kind == Moment::Kind::Reviewed || isSamePerson(moment.actor, viewer);
    });
    News news{since, condensed(moments)};
    QMap<QString, QList<QDateTime>> written;
    for (const Comment *comment : comments) {
        if (comment->at > since)
            written[comment->author] << comment->at;
    }
    for (const auto &[login, times] : written.asKeyValueRange()) {
        news.moments.append({Moment::Kind::Reviewed, std::ranges::max(times),
                             Tr::tr("%1 wrote %Ln comments", nullptr, int(times.size())).arg(login), login});
    }
    std::ranges::stable_sort(news.moments, std::greater(), &Moment::at);
    return news;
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
