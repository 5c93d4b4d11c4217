#pragma once

#include "domain/discussion.h"
#include "domain/findings.h"
#include "domain/profile/reviewsettings.h"
#include "domain/repository.h"
#include "domain/summary.h"
#include "domain/violation.h"

namespace prdesk {

struct TurnFacts
{
    const PullRequest &pull;
    const QList<Discussion> &discussions;
    const QList<Violation> &violations;
    const CiFindings &findings;
    QDateTime now;
};

/// Every condition that holds, in order of precedence; never empty. The first is the turn.
QList<Turn> findTurns(const TurnFacts &facts, const ReviewSettings &settings);

/// When the turn will change with nothing but time passing; invalid if it will not.
QDateTime turnExpiry(const TurnFacts &facts, const ReviewSettings &settings);

bool isMyTurn(const PullSummary &pull, const Repository &repository, const Scope &scope);
/// Where a row stands in Your turn. `turns` are all that hold: the first need not be the most personal.
InboxSection inboxSectionOf(const PullSummary &pull, const QList<Turn> &turns, const Repository &repository);
/// "Asked of you".
QString inboxSectionText(InboxSection section);

/// A few words for a table cell: "2 answers to check".
QString turnReasonText(const Turn &turn);
/// Who it waits on, for a table cell: "You", "reviewer-a", "Maintainer".
QString turnWhoText(const Turn &turn);
/// "Waits on reviewer-a: 2 answers to check".
QString turnSentence(const Turn &turn);

} // namespace prdesk
