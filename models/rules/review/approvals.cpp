#include "rules/review/approvals.h"

#include "rules/review/remark.h"

#include <algorithm>

namespace prdesk {
namespace {

const TimelineEvent *dismissalOf(const PullRequest &pull, const Review &review)
{
    const auto found = std::ranges::find_if(pull.events, [&review](const TimelineEvent &event) {
        return event.kind == TimelineEvent::Kind::ReviewDismissed && event.at >= review.post.at
               && event.subject.compare(review.post.author, Qt::CaseInsensitive) == 0;
    });
    return review.state != ReviewState::Dismissed || found == pull.events.end() ? nullptr : &*found;
}

bool stillApproves(const PullRequest &pull, const Review &review)
{
    const TimelineEvent *dismissal = dismissalOf(pull, review);
    const auto objects = [&review](const Review &other) {
        return other.state == ReviewState::ChangesRequested && other.post.at > review.post.at
               && isSamePerson(other.post.author, review.post.author);
    };
    return (review.state == ReviewState::Approved || (dismissal && isApprovalDismissedByPush(*dismissal)))
           && std::ranges::none_of(pull.reviews, objects);
}

template<typename Test>
QDateTime lastApprovalWhere(const PullRequest &pull, Test counts)
{
    QDateTime last;
    for (const Review &review : pull.reviews) {
        if (review.state != ReviewState::Commented && counts(review) && stillApproves(pull, review))
            last = std::max(last, review.post.at);
    }
    return last;
}

} // namespace

ReviewerRole roleOf(const Review &review, const ReviewSettings &settings)
{
    if (review.post.byBot || isListedBot(review.post.author, settings))
        return ReviewerRole::Bot;
    // Access is unknown only in a cache from an older release, and such an approval makes nothing ready.
    return review.access == WriteAccess::No ? ReviewerRole::PasserBy : ReviewerRole::Writer;
}

ReviewerRole roleOf(const PullRequest &pull, const QString &login, const ReviewSettings &settings)
{
    const auto found = std::ranges::find_if(
        pull.reviews, [&login](const Review &review) { return isSamePerson(review.post.author, login); });
    return roleOf(found == pull.reviews.end() ? Review{.post = {.author = login}} : *found, settings);
}

bool countsAsVerdict(const Review &review, const ReviewSettings &settings)
{
    return roleOf(review, settings) == ReviewerRole::Writer;
}

bool isApprovalDismissedByPush(const TimelineEvent &event)
{
    return event.kind == TimelineEvent::Kind::ReviewDismissed && event.byPush
           && event.dismissedState == ReviewState::Approved;
}

bool isDismissedRequest(const PullRequest &pull, const Review &review)
{
    const TimelineEvent *dismissal = dismissalOf(pull, review);
    return dismissal && dismissal->dismissedState == ReviewState::ChangesRequested;
}

QList<const Review *> latestVerdicts(const PullRequest &pull)
{
    QList<const Review *> verdicts;
    for (const Review &review : pull.reviews) {
        if (review.state == ReviewState::Commented || review.state == ReviewState::Pending)
            continue;
        const auto known = std::ranges::find_if(
            verdicts, [&review](const Review *other) { return isSamePerson(other->post.author, review.post.author); });
        if (known == verdicts.end())
            verdicts << &review;
        else if ((*known)->post.at <= review.post.at)
            *known = &review;
    }
    return verdicts;
}

bool standsAgainst(const PullRequest &pull, const QString &reviewer)
{
    return std::ranges::any_of(latestVerdicts(pull), [&reviewer](const Review *verdict) {
        return verdict->state == ReviewState::ChangesRequested && verdict->post.author == reviewer;
    });
}

QDateTime lastApprovalBy(const PullRequest &pull, const QString &reviewer)
{
    return lastApprovalWhere(pull, [&](const Review &review) { return isSamePerson(review.post.author, reviewer); });
}

QDateTime lastApprovalByWriter(const PullRequest &pull, const ReviewSettings &settings)
{
    return lastApprovalWhere(pull, [&](const Review &review) { return countsAsVerdict(review, settings); });
}

} // namespace prdesk
