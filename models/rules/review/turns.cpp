#include "rules/review/turns.h"

#include "domain/tr.h"
#include "rules/review/approvals.h"
#include "rules/review/conversation.h"

#include <algorithm>

namespace prdesk {
namespace {

using Who = Turn::Who;
using Reason = Turn::Reason;

void addPerson(Turn &turn, const QString &name)
{
    QStringList &names = name.contains(u'/') ? turn.teams : turn.logins;
    if (!name.isEmpty() && name != u"ghost" && !names.contains(name, Qt::CaseInsensitive))
        names << name;
}

/// Counts one more cause of the turn, which began with the earliest of them.
void addCause(Turn &turn, const QDateTime &began)
{
    ++turn.count;
    if (began.isValid() && (!turn.since.isValid() || began < turn.since))
        turn.since = began;
}

/// When the passing checks go stale; invalid if they never do.
QDateTime staleTime(const CiFindings &findings, const ReviewSettings &settings)
{
    QDateTime passedAt;
    for (const JudgedCheck &judged : findings.checks) {
        if (judged.counts)
            passedAt = std::max(passedAt, judged.check.completedAt);
    }
    const bool ages = settings.ciStaleDays > 0 && findings.state == CiState::Passing && passedAt.isValid();
    return ages ? passedAt.addDays(settings.ciStaleDays) : QDateTime();
}

/// Tries each row of the table on an open pull request. A row holds when it has counted a cause.
class TurnFinder
{
public:
    TurnFinder(const TurnFacts &facts, const ReviewSettings &settings)
        : m_facts(facts),
          m_pull(facts.pull),
          m_settings(settings),
          m_remarks(topLevelRemarks(m_pull, settings)),
          m_verdicts(latestVerdicts(m_pull)),
          m_pushedAt(m_pull.commits.isEmpty() ? m_pull.createdAt : std::max(m_pull.createdAt, m_pull.commits.last().at))
    {
        for (const Review *verdict : std::as_const(m_verdicts)) {
            if (verdict->state == ReviewState::Approved)
                m_approvals << verdict->post.at;
        }
        std::ranges::sort(m_approvals);
    }

    QList<Turn> find() const
    {
        QList<Turn> turns{when(m_pull.draft, Who::Author, Reason::Draft, m_pull.createdAt),
                          when(m_pull.mergeable == Mergeable::Conflicting, Who::Author, Reason::Conflict, m_pushedAt),
                          discussions(Who::Author, Reason::Discussion),
                          templateErrors(),
                          helpAsked(),
                          failingChecks(),
                          permissionWanted(),
                          discussions(Who::Reviewer, Reason::Answered),
                          requested(),
                          approvalDismissed(),
                          gates(Who::Author, Reason::RerunNeeded),
                          gates(Who::Reviewer, Reason::ApprovalGate),
                          verdictWanted(),
                          runningChecks(),
                          staleChecks()};
        turns.removeIf([](const Turn &turn) { return turn.count == 0; });
        if (turns.isEmpty())
            turns << ready();
        for (Turn &turn : turns) {
            if (turn.who == Who::Author)
                addPerson(turn, m_pull.author);
            if (!turn.since.isValid())
                turn.since = m_pushedAt;
        }
        return turns;
    }

private:
    static Turn when(bool holds, Who who, Reason reason, const QDateTime &since)
    {
        return {.who = who, .reason = reason, .since = since, .count = holds ? 1 : 0};
    }

    bool isReviewer(const Comment &comment) const
    {
        return !comment.pending && !sameLogin(comment.author, m_pull.author) && !isBotNoise(comment, m_settings);
    }

    Turn discussions(Who who, Reason reason) const
    {
        Turn turn{who, reason};
        const bool onAuthor = who == Who::Author;
        for (const Discussion &discussion : m_facts.discussions) {
            if (!discussion.isOpen() || discussion.nit
                || (discussion.state == DiscussionState::AwaitingAuthor) != onAuthor)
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

    Turn templateErrors() const
    {
        const bool checkPasses = std::ranges::any_of(m_facts.findings.checks, [](const JudgedCheck &judged) {
            return judged.templateCheck && judged.state == CheckState::Passing;
        });
        const auto errors = std::ranges::count(m_facts.violations, Severity::Error, &Violation::severity);
        return {.who = Who::Author,
                .reason = Reason::Template,
                .since = m_pull.createdAt,
                .count = checkPasses ? 0 : static_cast<int>(errors)};
    }

    /// The first failure of this check on the head commit, so that a failed re-run does not restart the clock.
    QDateTime firstFailure(const Check &check) const
    {
        QDateTime first = check.completedAt.isValid() ? check.completedAt : check.startedAt;
        for (const Check &run : m_pull.checks) {
            if (run.name == check.name && run.workflow == check.workflow && run.outcome == check.outcome
                && run.completedAt.isValid())
                first = std::min(first, run.completedAt);
        }
        return first;
    }

    Turn failingChecks() const
    {
        Turn turn{Who::Maintainer, Reason::CiUnrelated};
        for (const JudgedCheck &judged : m_facts.findings.checks) {
            if (!judged.counts || judged.state != CheckState::Failing)
                continue;
            addCause(turn, firstFailure(judged.check));
            if (!judged.unrelated) {
                turn.who = Who::Author;
                turn.reason = Reason::CiFailed;
            }
        }
        const bool onlyTheSumIsKnown = turn.count == 0 && m_facts.findings.state == CiState::Failing;
        return onlyTheSumIsKnown ? when(true, Who::Author, Reason::CiFailed, m_pushedAt) : turn;
    }

    Turn helpAsked() const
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
            } else if (remark.asksForHelp()) {
                addCause(turn, comment.at);
                addMentioned(turn, remark);
            }
        }
        return turn;
    }

    bool canBeAsked(const QString &name) const
    {
        return !sameLogin(name, m_pull.author) && !isBotNoise({.author = name}, m_settings);
    }

    void addMentioned(Turn &turn, const Remark &remark) const
    {
        for (const QString &name : remark.words().mentions) {
            if (canBeAsked(name))
                addPerson(turn, name);
        }
    }

    Turn permissionWanted() const
    {
        Turn turn{Who::Maintainer, Reason::CiNeedsApproval};
        for (const JudgedCheck &judged : m_facts.findings.checks) {
            if (judged.awaitsPermission)
                addCause(turn, judged.check.startedAt);
        }
        return turn;
    }

    QDateTime lastEvent(TimelineEvent::Kind kind, const QString &subject = {}) const
    {
        QDateTime at = m_pull.createdAt;
        for (const TimelineEvent &event : m_pull.events) {
            if (event.kind == kind && (subject.isEmpty() || sameLogin(event.subject, subject)))
                at = std::max(at, event.at);
        }
        return at;
    }

    /// Anyone's word answers a call to a team, since its members are not known.
    bool hasSpokenSince(const QString &name, const Comment &call) const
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

    QList<Remark> callsForReview() const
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

    Turn requested() const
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

    Turn approvalDismissed() const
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

    QDateTime approvalSince(const QStringList &logins, const QDateTime &time) const
    {
        for (const Review *verdict : m_verdicts) {
            if (verdict->state == ReviewState::Approved && verdict->post.at > time
                && logins.contains(verdict->post.author, Qt::CaseInsensitive))
                return verdict->post.at;
        }
        return {};
    }

    Turn gates(Who who, Reason reason) const
    {
        Turn turn{who, reason};
        for (const JudgedCheck &judged : m_facts.findings.checks) {
            if (!judged.counts || !judged.awaitsApproval)
                continue;
            QStringList wanted;
            QDateTime lastApproval;
            for (const QStringList &group : judged.approvers) {
                const QDateTime approval = approvalSince(group, judged.check.startedAt);
                lastApproval = std::max(lastApproval, approval);
                if (!approval.isValid())
                    wanted += group;
            }
            const bool satisfied = wanted.isEmpty() && lastApproval.isValid();
            if (satisfied != (reason == Reason::RerunNeeded))
                continue;
            addCause(turn, satisfied ? lastApproval : firstFailure(judged.check));
            for (const QString &login : std::as_const(wanted)) {
                if (canBeAsked(login))
                    addPerson(turn, login);
            }
        }
        return turn;
    }

    Turn verdictWanted() const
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

    Turn runningChecks() const
    {
        const CiFindings &findings = m_facts.findings;
        Turn turn{Who::Ci, Reason::CiRunning};
        bool waitsOnPeople = false;
        for (const JudgedCheck &judged : findings.checks) {
            if (!judged.counts || judged.state != CheckState::Pending)
                continue;
            if (judged.awaitsApproval || judged.awaitsPermission)
                waitsOnPeople = true;
            else
                addCause(turn, judged.check.startedAt);
        }
        const bool notStarted =
            findings.state == CiState::None || (findings.state == CiState::Pending && !waitsOnPeople);
        return turn.count == 0 ? when(notStarted, Who::Ci, Reason::CiRunning, m_pushedAt) : turn;
    }

    Turn staleChecks() const
    {
        const QDateTime stale = staleTime(m_facts.findings, m_settings);
        return when(stale.isValid() && stale <= m_facts.now, Who::Author, Reason::CiStale, stale);
    }

    Turn ready() const
    {
        QDateTime since = std::max(m_pushedAt, m_approvals.value(0));
        for (const JudgedCheck &judged : m_facts.findings.checks) {
            if (judged.counts)
                since = std::max(since, judged.check.completedAt);
        }
        return when(true, Who::Maintainer, Reason::Ready, since);
    }

    const TurnFacts &m_facts;
    const PullRequest &m_pull;
    const ReviewSettings &m_settings;
    QList<Remark> m_remarks;
    QList<const Review *> m_verdicts;
    QDateTime m_pushedAt;
    QList<QDateTime> m_approvals; ///< those that stand, oldest first
};

} // namespace

QList<Turn> findTurns(const TurnFacts &facts, const ReviewSettings &settings)
{
    const PullRequest &pull = facts.pull;
    if (pull.state != PullState::Open)
        return {{.who = Who::None, .reason = Reason::Closed, .since = pull.closedAt}};
    if (pull.depth != PullRequest::Depth::Listed)
        return TurnFinder(facts, settings).find();
    if (pull.draft)
        return {{.who = Who::Author, .reason = Reason::Draft, .logins = {pull.author}, .since = pull.createdAt}};
    return {{.who = Who::None, .reason = Reason::Unknown, .since = pull.updatedAt}};
}

QDateTime turnExpiry(const TurnFacts &facts, const ReviewSettings &settings)
{
    const QDateTime stale = staleTime(facts.findings, settings);
    return facts.pull.state == PullState::Open && stale > facts.now ? stale : QDateTime();
}

} // namespace prdesk
