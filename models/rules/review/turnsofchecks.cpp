#include "rules/ci/checks.h"
#include "rules/review/turnfinder.h"

#include <algorithm>

namespace prdesk {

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

Turn TurnFinder::templateErrors() const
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
QDateTime TurnFinder::firstFailure(const Check &check) const
{
    QDateTime first = check.completedAt.isValid() ? check.completedAt : check.startedAt;
    for (const Check &run : m_pull.checks) {
        if (isSameCheck(run, check) && run.outcome == check.outcome && run.completedAt.isValid())
            first = std::min(first, run.completedAt);
    }
    return first;
}

Turn TurnFinder::failingChecks() const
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

Turn TurnFinder::permissionWanted() const
{
    Turn turn{Who::Maintainer, Reason::CiNeedsApproval};
    for (const JudgedCheck &judged : m_facts.findings.checks) {
        if (judged.awaitsPermission && (judged.counts || !judged.check.isHeldRun()))
            addCause(turn, judged.check.startedAt);
    }
    return turn;
}

QDateTime TurnFinder::approvalSince(const QStringList &logins, const QDateTime &time) const
{
    for (const Review *verdict : m_verdicts) {
        if (verdict->state == ReviewState::Approved && verdict->post.at > time
            && logins.contains(verdict->post.author, Qt::CaseInsensitive))
            return verdict->post.at;
    }
    return {};
}

Turn TurnFinder::gates(Who who, Reason reason) const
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

Turn TurnFinder::runningChecks() const
{
    const CiFindings &findings = m_facts.findings;
    Turn turn{Who::Ci, Reason::CiRunning};
    const auto needsAPerson = [](const JudgedCheck &judged) {
        return judged.counts && (judged.awaitsApproval || judged.awaitsPermission);
    };
    const bool waitsOnPeople = std::ranges::any_of(findings.checks, needsAPerson);
    // What has not reported is not on its way while the jobs before it are held or have failed.
    const bool stalled = waitsOnPeople || findings.state == CiState::Failing;
    for (const JudgedCheck &judged : findings.checks) {
        if (judged.counts && judged.state == CheckState::Pending && !needsAPerson(judged)
            && !(stalled && judged.check.isExpected()))
            addCause(turn, judged.check.startedAt);
    }
    const bool notStarted = findings.state == CiState::None || (findings.state == CiState::Pending && !waitsOnPeople);
    return turn.count == 0 ? when(notStarted, Who::Ci, Reason::CiRunning, m_pushedAt) : turn;
}

Turn TurnFinder::staleChecks() const
{
    const QDateTime stale = staleTime(m_facts.findings, m_settings);
    return when(stale.isValid() && stale <= m_facts.now, Who::Author, Reason::CiStale, stale);
}

} // namespace prdesk
