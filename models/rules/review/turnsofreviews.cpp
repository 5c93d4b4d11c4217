#include "rules/review/approvals.h"
#include "rules/review/deeds.h"
#include "rules/review/turnfinder.h"

#include <algorithm>

namespace prdesk {

bool TurnFinder::isReviewer(const Comment &comment) const
{
    return !comment.pending && !isSamePerson(comment.author, m_pull.author) && !isBotNoise(comment, m_settings);
}

Turn TurnFinder::discussions(Who who, Reason reason) const
{
    const auto reasonOf = [](const Discussion &discussion) {
        if (discussion.state == DiscussionState::AwaitingAuthor)
            return Reason::Discussion;
        if (discussion.state == DiscussionState::Unclear)
            return Reason::Remark;
        return discussion.asked ? Reason::Asked : Reason::Answered;
    };
    Turn turn{who, reason};
    for (const Discussion &discussion : m_facts.discussions) {
        if (!discussion.isOpen() || discussion.nit || reasonOf(discussion) != reason)
            continue;
        for (const QString &name : discussion.waitsOn)
            addPerson(turn, name);
        addCause(turn, discussion.since);
    }
    return turn;
}

Turn TurnFinder::pleaForHelp() const
{
    const Turn unasked{Who::Maintainer, Reason::HelpAsked};
    const Turn failure = failingChecks();
    Turn turn = unasked;
    for (const Remark &remark : m_remarks) {
        const Comment &comment = remark.comment();
        if (failure.count == 0 || comment.at < failure.since || comment.body.isEmpty())
            continue;
        if (isReviewer(comment)) {
            turn = remark.isBareCall() ? turn : unasked;
        } else if (isPleaAboutCi(remark, m_pull)) {
            addCause(turn, comment.at);
            for (const QString &name : remark.words().mentions) {
                if (canBeAsked(name))
                    addPerson(turn, name);
            }
        }
    }
    return turn;
}

bool TurnFinder::canBeAsked(const QString &name) const
{
    return !isSamePerson(name, m_pull.author) && !isBotNoise({.author = name}, m_settings);
}

QDateTime TurnFinder::lastEvent(TimelineEvent::Kind kind, const QString &subject) const
{
    QDateTime at = m_pull.createdAt;
    for (const TimelineEvent &event : m_pull.events) {
        if (event.kind == kind && (subject.isEmpty() || isSamePerson(event.subject, subject)))
            at = std::max(at, event.at);
    }
    return at;
}

QList<Remark> TurnFinder::callsForReview() const
{
    QList<Remark> calls = m_remarks;
    for (const ReviewThread &thread : m_pull.threads) {
        for (const Comment &comment : thread.comments) {
            if (const auto remark = comment.body.contains(u'@') ? remarkOf(comment, m_settings) : std::nullopt)
                calls << *remark;
        }
    }
    calls.removeIf([](const Remark &remark) {
        return remark.words().mentions.isEmpty() || !remark.callsForReview() || remark.asksForHelp();
    });
    return calls;
}

Turn TurnFinder::requested() const
{
    Turn turn{Who::Reviewer, Reason::Requested};
    const auto ask = [&](const QString &name, const QDateTime &at, bool owner) {
        if (!owner && isApproved() && at <= m_approvals.first())
            return;
        addPerson(turn, name);
        addCause(turn, at);
    };
    for (const ReviewRequest &request : m_pull.requests)
        ask(request.name, lastEvent(TimelineEvent::Kind::ReviewRequested, request.name), request.codeOwner);
    for (const Remark &call : callsForReview()) {
        for (const QString &name : call.words().mentions) {
            if (canBeAsked(name) && !hasAnswered(m_pull, name, call.comment(), m_settings))
                ask(name, call.comment().at, false);
        }
    }
    turn.count = std::min(turn.count, 1);
    return turn;
}

Turn TurnFinder::approvalDismissed() const
{
    Turn turn{Who::Reviewer, Reason::ApprovalDismissed};
    for (const TimelineEvent &event : m_pull.events) {
        const auto renews = [&](const Review *verdict) {
            const bool approves = verdict->state == ReviewState::Approved && countsAsVerdict(*verdict, m_settings);
            return verdict->post.at > event.at && (approves || isSamePerson(verdict->post.author, event.subject));
        };
        if (isApprovalDismissedByPush(event) && roleOf(m_pull, event.subject, m_settings) == ReviewerRole::Writer
            && std::ranges::none_of(m_verdicts, renews)) {
            addPerson(turn, event.subject);
            addCause(turn, event.at);
        }
    }
    return turn;
}

Turn TurnFinder::verdictWanted() const
{
    Turn turn{Who::Reviewer, Reason::NoVerdict};
    QDateTime newest = m_pushedAt;
    const auto waitFor = [&](const Comment &comment) {
        if (!isReviewer(comment))
            return;
        addPerson(turn, comment.author);
        newest = std::max(newest, comment.at);
        turn.count = 1;
    };
    for (const Review *verdict : m_verdicts) {
        if (verdict->state == ReviewState::ChangesRequested)
            waitFor(verdict->post);
    }
    // Only someone who can approve, and has not, is worth waiting for.
    const auto waitForWriter = [&](const Comment &comment) {
        const auto approves = [&comment](const Review *verdict) {
            return verdict->state == ReviewState::Approved && verdict->post.author == comment.author;
        };
        if (!comment.byBot && roleOf(m_pull, comment.author, m_settings) == ReviewerRole::Writer
            && std::ranges::none_of(m_verdicts, approves))
            waitFor(comment);
    };
    if (turn.count == 0 && !isApproved()) {
        for (const Review &review : m_pull.reviews) {
            if (review.state != ReviewState::Pending && countsAsVerdict(review, m_settings))
                waitForWriter(review.post);
        }
        for (const ReviewThread &thread : m_pull.threads)
            std::ranges::for_each(thread.comments, waitForWriter);
        if (turn.count == 0)
            return when(true, Who::Maintainer, Reason::NoReviewer, lastEvent(TimelineEvent::Kind::Ready));
    }
    turn.since = newest;
    return turn;
}

} // namespace prdesk
