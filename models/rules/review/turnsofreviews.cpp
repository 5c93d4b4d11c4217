#include "rules/review/approvals.h"
#include "rules/review/turnfinder.h"

#include <algorithm>

namespace prdesk {

bool TurnFinder::isReviewer(const Comment &comment) const
{
    return !comment.pending && !sameLogin(comment.author, m_pull.author) && !isBotNoise(comment, m_settings);
}

Turn TurnFinder::discussions(Who who, Reason reason) const
{
    Turn turn{who, reason};
    const bool onAuthor = who == Who::Author;
    for (const Discussion &discussion : m_facts.discussions) {
        if (!discussion.isOpen() || discussion.nit || (discussion.state == DiscussionState::AwaitingAuthor) != onAuthor)
            continue;
        QDateTime began; // the first of the comments that the waiting side has not answered
        for (const Comment &comment : discussion.comments) {
            if (comment.pending || isBotNoise(comment, m_settings))
                continue;
            if (isReviewer(comment) && !onAuthor)
                addPerson(turn, comment.author);
            if (isReviewer(comment) != onAuthor)
                began = {};
            else if (!began.isValid())
                began = comment.at;
        }
        addCause(turn, began.isValid() ? began : discussion.comments.last().at);
    }
    return turn;
}

bool TurnFinder::canBeAsked(const QString &name) const
{
    return !sameLogin(name, m_pull.author) && !isBotNoise({.author = name}, m_settings);
}

QDateTime TurnFinder::lastEvent(TimelineEvent::Kind kind, const QString &subject) const
{
    QDateTime at = m_pull.createdAt;
    for (const TimelineEvent &event : m_pull.events) {
        if (event.kind == kind && (subject.isEmpty() || sameLogin(event.subject, subject)))
            at = std::max(at, event.at);
    }
    return at;
}

/// Anyone's word answers a call to a team, since its members are not known.
bool TurnFinder::hasSpokenSince(const QString &name, const Comment &call) const
{
    const auto answers = [&](const Comment &comment) {
        return comment.at > call.at && isReviewer(comment)
               && (name.contains(u'/') ? comment.author != call.author : sameLogin(comment.author, name));
    };
    return std::ranges::any_of(m_remarks, answers, &Remark::comment)
           || std::ranges::any_of(m_pull.threads, [&answers](const ReviewThread &thread) {
                  return std::ranges::any_of(thread.comments, answers);
              });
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
        if (!owner && !m_approvals.isEmpty() && at <= m_approvals.first())
            return;
        addPerson(turn, name);
        addCause(turn, at);
    };
    for (const ReviewRequest &request : m_pull.requests)
        ask(request.name, lastEvent(TimelineEvent::Kind::ReviewRequested, request.name), request.codeOwner);
    for (const Remark &call : callsForReview()) {
        for (const QString &name : call.words().mentions) {
            if (canBeAsked(name) && !hasSpokenSince(name, call.comment()))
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
        const auto renews = [&event](const Review *verdict) {
            return verdict->post.at > event.at
                   && (verdict->state == ReviewState::Approved || sameLogin(verdict->post.author, event.subject));
        };
        if (isApprovalDismissedByPush(event) && std::ranges::none_of(m_verdicts, renews)) {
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
    if (turn.count == 0 && m_approvals.isEmpty()) {
        for (const Review &review : m_pull.reviews) {
            if (review.state != ReviewState::Pending)
                waitFor(review.post);
        }
        for (const ReviewThread &thread : m_pull.threads)
            std::ranges::for_each(thread.comments, waitFor);
        if (turn.count == 0)
            return when(true, Who::Maintainer, Reason::NoReviewer, lastEvent(TimelineEvent::Kind::Ready));
    }
    turn.since = newest;
    return turn;
}

} // namespace prdesk
