#include "rules/maintain/merging.h"

#include "domain/prose.h"
#include "domain/tr.h"
#include "rules/review/turns.h"

#include <algorithm>

namespace prdesk {

namespace {

using BlockerKind = MergeBlocker::Kind;

/// `waits` tells whether GitHub or a bot holds the merge back for checks.
BlockerKind blockerKindOf(Turn::Reason reason, const PullRequest &pull, bool waits)
{
    using enum Turn::Reason;
    if (reason == Closed || reason == Draft || reason == Conflict || reason == Unknown)
        return BlockerKind::Final;
    const bool ofChecks = reason == CiRunning || reason == CiNeedsApproval;
    const bool ofReviews =
        reason == Requested || reason == NoVerdict || reason == NoReviewer || reason == ApprovalDismissed;
    return waits && (ofChecks || (ofReviews && pull.lacksReviews)) ? BlockerKind::Awaited : BlockerKind::Overridable;
}

QList<MergeBlocker> blockersOfRules(const MergeRules &rules, const PullRequest &pull)
{
    QList<MergeBlocker> blockers;
    if (!rules.mayPush)
        blockers.append({u"permission"_s, Tr::tr("Merging needs write access to the repository."), BlockerKind::Final});
    if (rules.stacked)
        blockers.append(
            {u"stack"_s,
             Tr::tr("It is part of a stack, and would take those beneath it along. Merge the stack on GitHub."),
             BlockerKind::Final});
    if (rules.methods.isEmpty() && !rules.hasQueue)
        blockers.append(
            {u"method"_s, Tr::tr("The rules of %1 allow no method of merging.").arg(pull.base), BlockerKind::Final});

    if (rules.state == u"BLOCKED")
        blockers.append(
            {u"blocked"_s, Tr::tr("GitHub's rules for %1 are not met.").arg(pull.base), BlockerKind::Awaited});
    else if (rules.state == u"BEHIND")
        blockers.append({u"behind"_s, Tr::tr("GitHub's rules want the branch up to date with %1.").arg(pull.base),
                         BlockerKind::Awaited});
    else if (rules.state == u"DIRTY" && pull.mergeable != Mergeable::Conflicting)
        blockers.append({u"conflict"_s, Tr::tr("It conflicts with %1.").arg(pull.base), BlockerKind::Final});
    else if (!QStringList{u"CLEAN"_s, u"HAS_HOOKS"_s, u"UNSTABLE"_s, u"DIRTY"_s}.contains(rules.state) && !pull.draft)
        blockers.append({u"unchecked"_s, Tr::tr("GitHub has not yet worked out whether its rules are met.")});
    return blockers;
}

} // namespace

MergeOffer offerOf(const PullDetail &detail, const MergeRules &rules, const QString &comment, const QString &seenHead)
{
    using Way = MergeOffer::Way;
    const PullRequest &pull = detail.pull;
    const Way way = !comment.isEmpty() ? Way::Comment : rules.hasQueue ? Way::Queue : Way::Direct;
    MergeOffer offer{.number = pull.number,
                     .title = pull.title,
                     .head = pull.headOid,
                     .base = pull.base,
                     .merged = pull.state == PullState::Merged,
                     .way = way,
                     .methods = way == Way::Direct ? rules.methods : QList<MergeMethod>(),
                     .comment = comment,
                     .mayWait = way == Way::Comment || rules.autoMerge,
                     .notes = decisionNotes(detail)};
    if (offer.merged)
        return offer;
    if (!seenHead.isEmpty() && seenHead != pull.headOid) {
        offer.blockers.append(
            {u"pushed"_s,
             Tr::tr("There was a push since you saw %1. Look at %2 first.").arg(seenHead.left(7), pull.headOid.left(7)),
             BlockerKind::Final});
    }
    const bool waits = way == Way::Comment || rules.state == u"BLOCKED" || rules.state == u"BEHIND";
    for (const Turn &turn : detail.turns) {
        const QString text = turn.reason == Turn::Reason::Closed ? Tr::tr("It is closed.") : turnSentence(turn);
        if (turn.reason != Turn::Reason::Ready)
            offer.blockers.append({nameOf(turn.reason), text, blockerKindOf(turn.reason, pull, waits)});
    }
    // Where a bot lands changes, GitHub's rules keep everyone else out, and the bot has rules of its own.
    if (way != Way::Comment && pull.state == PullState::Open)
        offer.blockers << blockersOfRules(rules, pull);
    else if (rules.stacked)
        offer.notes << Tr::tr("It is part of a stack, and takes those beneath it along.");
    return offer;
}

QStringList decisionNotes(const PullDetail &detail)
{
    QStringList notes;
    if (detail.summary.regressions > 0)
        notes << Tr::tr("%Ln benchmarks regressed", nullptr, detail.summary.regressions);
    if (const auto nits = std::ranges::count_if(detail.discussions, &Discussion::nit); nits > 0)
        notes << Tr::tr("%Ln nits are open", nullptr, int(nits));
    if (detail.summary.followUps > 0)
        notes << Tr::tr("%Ln follow-ups were promised", nullptr, detail.summary.followUps);
    return notes;
}

Result<void> checkMergeChoice(const MergeOffer &offer, const MergeChoice &choice)
{
    if (choice.automatic && !offer.mayWait)
        return Error{Error::Kind::Refused, Tr::tr("The repository does not allow auto-merge.")};
    if (!choice.method || offer.methods.contains(*choice.method))
        return {};
    if (offer.way != MergeOffer::Way::Direct)
        return Error{Error::Kind::Refused,
                     Tr::tr("A merge queue or a bot lands changes here, and it chooses the method.")};
    QStringList names;
    for (const MergeMethod method : offer.methods)
        names << nameOf(method);
    return Error{Error::Kind::Refused, Tr::tr("The repository does not allow the method “%1”. It allows: %2.")
                                           .arg(nameOf(*choice.method), joinNames(names))};
}

QList<MergeBlocker> blockersOf(const MergeOffer &offer, const MergeChoice &choice)
{
    QList<MergeBlocker> blockers = offer.blockers;
    blockers.removeIf(
        [&choice](const MergeBlocker &one) { return choice.automatic && one.kind == BlockerKind::Awaited; });
    return blockers;
}

bool isBlocked(const MergeOffer &offer, const MergeChoice &choice)
{
    return std::ranges::any_of(blockersOf(offer, choice), [&choice](const MergeBlocker &one) {
        return !choice.overriding || one.kind == BlockerKind::Final;
    });
}

MergeResult::Outcome outcomeOf(const MergeOffer &offer, const MergeChoice &choice)
{
    using enum MergeResult::Outcome;
    if (offer.merged)
        return Merged;
    if (isBlocked(offer, choice))
        return Blocked;
    if (offer.way == MergeOffer::Way::Comment)
        return Asked;
    if (blockersOf(offer, choice).size() < offer.blockers.size())
        return AutoMerge;
    return offer.way == MergeOffer::Way::Queue ? Queued : Merged;
}

QString mergeMethodText(MergeMethod method)
{
    if (method == MergeMethod::Merge)
        return Tr::tr("Merge commit");
    return method == MergeMethod::Squash ? Tr::tr("Squash") : Tr::tr("Rebase");
}

QString mergeResultText(const MergeResult &result)
{
    const auto told = [&result](const QString &text) {
        return text.arg(QString::number(result.offer.number), result.offer.head.left(7));
    };
    switch (result.outcome) {
    case MergeResult::Outcome::Merged:
        return told(Tr::tr("#%1 is merged, at %2."));
    case MergeResult::Outcome::AutoMerge:
        return told(Tr::tr("GitHub merges #%1, now at %2, once its rules are met."));
    case MergeResult::Outcome::Queued:
        return told(Tr::tr("#%1 is in the merge queue, at %2."));
    case MergeResult::Outcome::Asked:
        return told(Tr::tr("The bot was asked to land #%1, at %2."));
    case MergeResult::Outcome::Blocked:
        break;
    }
    return told(Tr::tr("#%1, at %2, was not merged."));
}

} // namespace prdesk
