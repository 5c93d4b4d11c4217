#pragma once

#include "domain/merge.h"
#include "domain/pulldetail.h"
#include "domain/result.h"

namespace prdesk {

/// An administrator's merge passes GitHub's rules without a word, so those count as blockers too, beside all that
/// keeps the turn from being ready. `seenHead` is the commit that the user looked at, if any.
MergeOffer offerOf(const PullDetail &detail, const MergeRules &rules, const QString &comment, const QString &seenHead);

/// What bears on a decision without blocking it: regressions, nits and promised follow-ups.
QStringList decisionNotes(const PullDetail &detail);

/// Refuses a method or an automatic merge that is not on offer.
Result<void> checkMergeChoice(const MergeOffer &offer, const MergeChoice &choice);
/// Without those that an automatic merge waits for, if that is the choice.
QList<MergeBlocker> blockersOf(const MergeOffer &offer, const MergeChoice &choice);
bool isBlocked(const MergeOffer &offer, const MergeChoice &choice);
/// What going ahead leads to. An automatic merge with nothing to wait for is made at once.
MergeResult::Outcome outcomeOf(const MergeOffer &offer, const MergeChoice &choice);

QString mergeMethodText(MergeMethod method);
/// "Merged #12 at 1a2b3c4."
QString mergeResultText(const MergeResult &result);

} // namespace prdesk
