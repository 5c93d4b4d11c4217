#pragma once

#include "rules/review/remark.h"
#include "rules/review/turns.h"

namespace prdesk {

/// When the passing checks go stale; invalid if they never do.
QDateTime staleTime(const CiFindings &findings, const ReviewSettings &settings);

/// Tries each row of the table on an open pull request. A row holds when it has counted a cause.
class TurnFinder
{
public:
    TurnFinder(const TurnFacts &facts, const ReviewSettings &settings);
    QList<Turn> find() const;

private:
    using Who = Turn::Who;
    using Reason = Turn::Reason;

    static void addPerson(Turn &turn, const QString &name);
    static void addCause(Turn &turn, const QDateTime &began);
    static Turn when(bool holds, Who who, Reason reason, const QDateTime &since);
    bool isApproved() const { return !m_approvals.isEmpty() && !m_pull.lacksReviews; }
    Turn ready() const;

    // In turnsofreviews.cpp.
    bool isReviewer(const Comment &comment) const;
    Turn discussions(Who who, Reason reason) const;
    Turn pleaForHelp() const;
    bool canBeAsked(const QString &name) const;
    QDateTime lastEvent(TimelineEvent::Kind kind, const QString &subject = {}) const;
    QList<Remark> callsForReview() const;
    Turn requested() const;
    Turn approvalDismissed() const;
    Turn verdictWanted() const;

    // In turnsofchecks.cpp.
    Turn templateErrors() const;
    QDateTime firstFailure(const Check &check) const;
    Turn failingChecks() const;
    Turn permissionWanted() const;
    QDateTime approvalSince(const QStringList &logins, const QDateTime &time) const;
    Turn gates(Who who, Reason reason) const;
    Turn runningChecks() const;
    Turn staleChecks() const;

    const TurnFacts &m_facts;
    const PullRequest &m_pull;
    const ReviewSettings &m_settings;
    QList<Remark> m_remarks;
    QList<const Review *> m_verdicts; ///< everyone's, since a gate may name a bot
    QDateTime m_pushedAt;
    QList<QDateTime> m_approvals; ///< the writers' that stand, oldest first
};

} // namespace prdesk
