#include "rules/review/turns.h"

#include "rules/review/approvals.h"
#include "rules/review/deeds.h"
#include "rules/review/turnfinder.h"

#include <algorithm>

namespace prdesk {

void TurnFinder::addPerson(Turn &turn, const QString &name)
{
    QStringList &names = name.contains(u'/') ? turn.teams : turn.logins;
    if (!name.isEmpty() && !isDeletedAccount(name) && !names.contains(name, Qt::CaseInsensitive))
        names << name;
}

/// Counts one more cause of the turn, which began with the earliest of them.
void TurnFinder::addCause(Turn &turn, const QDateTime &began)
{
    ++turn.count;
    if (began.isValid() && (!turn.since.isValid() || began < turn.since))
        turn.since = began;
}

TurnFinder::TurnFinder(const TurnFacts &facts, const ReviewSettings &settings)
    : m_facts(facts),
      m_pull(facts.pull),
      m_settings(settings),
      m_remarks(topLevelRemarks(m_pull, settings)),
      m_verdicts(latestVerdicts(m_pull)),
      m_pushedAt(m_pull.commits.isEmpty() ? m_pull.createdAt : std::max(m_pull.createdAt, m_pull.commits.last().at))
{
    for (const Review *verdict : std::as_const(m_verdicts)) {
        if (verdict->state == ReviewState::Approved && countsAsVerdict(*verdict, settings))
            m_approvals << verdict->post.at;
    }
    std::ranges::sort(m_approvals);
}

QList<Turn> TurnFinder::find() const
{
    QList<Turn> turns{when(m_pull.draft, Who::Author, Reason::Draft, m_pull.createdAt),
                      when(m_pull.mergeable == Mergeable::Conflicting, Who::Author, Reason::Conflict, m_pushedAt),
                      discussions(Who::Author, Reason::Discussion),
                      templateErrors(),
                      pleaForHelp(),
                      failingChecks(),
                      permissionWanted(),
                      discussions(Who::Reviewer, Reason::Answered),
                      discussions(Who::Reviewer, Reason::Asked),
                      requested(),
                      approvalDismissed(),
                      gates(Who::Author, Reason::RerunNeeded),
                      gates(Who::Reviewer, Reason::ApprovalGate),
                      verdictWanted(),
                      runningChecks(),
                      staleChecks(),
                      discussions(Who::Maintainer, Reason::Remark)};
    turns.removeIf([](const Turn &turn) { return turn.count == 0; });
    const auto namesReviewer = [](const Turn &turn) {
        return turn.reason == Reason::Requested || turn.reason == Reason::ApprovalDismissed;
    };
    if (std::ranges::any_of(turns, namesReviewer))
        turns.removeIf([](const Turn &turn) { return turn.reason == Reason::NoReviewer; });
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

Turn TurnFinder::when(bool holds, Who who, Reason reason, const QDateTime &since)
{
    return {.who = who, .reason = reason, .since = since, .count = holds ? 1 : 0};
}

Turn TurnFinder::ready() const
{
    const bool mayBeOld = m_pull.setAside && m_pull.setAside->part != SetAside::Part::Commit;
    const bool proven = std::ranges::any_of(m_verdicts, [this](const Review *verdict) {
        return verdict->state == ReviewState::Approved && verdict->access == WriteAccess::Yes
               && countsAsVerdict(*verdict, m_settings);
    });
    if (mayBeOld || !proven)
        return when(true, Who::None, Reason::Unknown, m_pull.updatedAt);
    QDateTime since = std::max(m_pushedAt, m_approvals.value(0));
    for (const JudgedCheck &judged : m_facts.findings.checks) {
        if (judged.counts)
            since = std::max(since, judged.check.completedAt);
    }
    return when(true, Who::Maintainer, Reason::Ready, since);
}

QList<Turn> findTurns(const TurnFacts &facts, const ReviewSettings &settings)
{
    const PullRequest &pull = facts.pull;
    if (pull.state != PullState::Open)
        return {{.who = Turn::Who::None, .reason = Turn::Reason::Closed, .since = pull.closedAt}};
    if (pull.depth != PullRequest::Depth::Listed)
        return TurnFinder(facts, settings).find();
    if (pull.draft)
        return {{.who = Turn::Who::Author,
                 .reason = Turn::Reason::Draft,
                 .logins = {pull.author},
                 .since = pull.createdAt}};
    return {{.who = Turn::Who::None, .reason = Turn::Reason::Unknown, .since = pull.updatedAt}};
}

QDateTime turnExpiry(const TurnFacts &facts, const ReviewSettings &settings)
{
    const QDateTime stale = staleTime(facts.findings, settings);
    return facts.pull.state == PullState::Open && stale > facts.now ? stale : QDateTime();
}

} // namespace prdesk
