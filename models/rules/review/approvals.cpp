#include "rules/review/approvals.h"

#include "rules/review/remark.h"

#include <algorithm>

namespace prdesk {

bool isApprovalDismissedByPush(const TimelineEvent &event)
{
    return event.kind == TimelineEvent::Kind::ReviewDismissed && event.byPush
           && event.dismissedState == ReviewState::Approved;
}

QList<const Review *> latestVerdicts(const PullRequest &pull)
{
    QList<const Review *> verdicts;
    for (const Review &review : pull.reviews) {
        if (review.state == ReviewState::Commented || review.state == ReviewState::Pending)
            continue;
        const auto known = std::ranges::find_if(
            verdicts, [&review](const Review *other) { return sameLogin(other->post.author, review.post.author); });
        if (known == verdicts.end())
            verdicts << &review;
        else if ((*known)->post.at <= review.post.at)
            *known = &review;
    }
    return verdicts;
}

QList<QDateTime> approvalTimes(const PullRequest &pull, const QString &reviewer)
{
    QList<QDateTime> times;
    QDateTime objectedAt;
    for (const Review &review : pull.reviews) {
        if (!sameLogin(review.post.author, reviewer))
            continue;
        const auto dismissesIt = [&](const TimelineEvent &event) {
            return isApprovalDismissedByPush(event) && sameLogin(event.subject, reviewer) && event.at >= review.post.at;
        };
        if (review.state == ReviewState::ChangesRequested)
            objectedAt = std::max(objectedAt, review.post.at);
        else if (review.state == ReviewState::Approved
                 || (review.state == ReviewState::Dismissed && std::ranges::any_of(pull.events, dismissesIt)))
            times << review.post.at;
    }
    times.removeIf([&objectedAt](const QDateTime &time) { return time < objectedAt; });
    std::ranges::sort(times);
    return times;
}

} // namespace prdesk
