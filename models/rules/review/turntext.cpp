#include "domain/prose.h"
#include "domain/tr.h"
#include "rules/review/turns.h"

#include <algorithm>

namespace prdesk {
namespace {

/// The user comes first, since a narrow cell shows only the first name.
QStringList namesInTurn(const Turn &turn, const QString &you)
{
    QStringList names = turn.logins + turn.teams;
    if (names.removeOne(turn.viewer))
        names.prepend(you);
    return names;
}

} // namespace

QString turnReasonText(const Turn &turn)
{
    const int count = std::max(turn.count, 1);
    switch (turn.reason) {
    case Turn::Reason::Closed:
        return Tr::tr("closed");
    case Turn::Reason::Draft:
        return Tr::tr("still a draft");
    case Turn::Reason::Conflict:
        return Tr::tr("merge conflict");
    case Turn::Reason::Discussion:
        return Tr::tr("%Ln threads to answer", nullptr, count);
    case Turn::Reason::Template:
        return Tr::tr("%Ln template errors", nullptr, count);
    case Turn::Reason::HelpAsked:
        return Tr::tr("asked for help with CI");
    case Turn::Reason::CiUnrelated:
        return Tr::tr("CI fails for other reasons");
    case Turn::Reason::CiFailed:
        return Tr::tr("%Ln checks fail", nullptr, count);
    case Turn::Reason::CiNeedsApproval:
        return Tr::tr("CI needs permission to run");
    case Turn::Reason::Answered:
        return Tr::tr("%Ln answers to check", nullptr, count);
    case Turn::Reason::Asked:
        return Tr::tr("%Ln questions to answer", nullptr, count);
    case Turn::Reason::Requested:
        return turn.logins.isEmpty() && !turn.teams.isEmpty() ? Tr::tr("team review requested")
                                                              : Tr::tr("review requested");
    case Turn::Reason::ApprovalDismissed:
        return Tr::tr("a push dismissed the approval");
    case Turn::Reason::RerunNeeded:
        return Tr::tr("approved, gate needs a re-run");
    case Turn::Reason::ApprovalGate:
        return Tr::tr("a gate needs approval");
    case Turn::Reason::NoVerdict:
        return Tr::tr("reviewed, not yet approved");
    case Turn::Reason::NoReviewer:
        return Tr::tr("needs a reviewer");
    case Turn::Reason::CiRunning:
        return Tr::tr("checks have not finished");
    case Turn::Reason::CiStale:
        return Tr::tr("checks are too old");
    case Turn::Reason::Remark:
        return Tr::tr("%Ln remarks to read", nullptr, count);
    case Turn::Reason::Ready:
        return Tr::tr("ready to merge");
    case Turn::Reason::Unknown:
        return Tr::tr("not fetched yet");
    }
    return {};
}

QString turnWhoText(const Turn &turn)
{
    if (const QStringList names = namesInTurn(turn, Tr::tr("You")); !names.isEmpty())
        return joinNames(names);
    switch (turn.who) {
    case Turn::Who::None:
        return {};
    case Turn::Who::Author:
        return Tr::tr("Author");
    case Turn::Who::Reviewer:
        return Tr::tr("Reviewer");
    case Turn::Who::Maintainer:
        return Tr::tr("Maintainer");
    case Turn::Who::Ci:
        return Tr::tr("CI");
    }
    return {};
}

QString turnSentence(const Turn &turn)
{
    const QString reason = turnReasonText(turn);
    if (turn.who == Turn::Who::None)
        return turn.reason == Turn::Reason::Closed ? Tr::tr("Waits on nobody") : Tr::tr("Not fetched yet");
    if (turn.logins.isEmpty() && turn.teams.isEmpty()) {
        if (turn.who == Turn::Who::Author)
            return Tr::tr("Waits on the author: %1").arg(reason);
        if (turn.who == Turn::Who::Reviewer)
            return Tr::tr("Waits on a reviewer: %1").arg(reason);
        if (turn.who == Turn::Who::Maintainer)
            return Tr::tr("Waits on a maintainer: %1").arg(reason);
    }
    const QStringList names = namesInTurn(turn, Tr::tr("you"));
    return Tr::tr("Waits on %1: %2").arg(names.isEmpty() ? turnWhoText(turn) : joinNames(names), reason);
}

QString inboxSectionText(InboxSection section)
{
    switch (section) {
    case InboxSection::Asked:
        return Tr::tr("Asked of you");
    case InboxSection::Answers:
        return Tr::tr("Answers to your comments");
    case InboxSection::Own:
        return Tr::tr("Your pull requests");
    case InboxSection::Teams:
        return Tr::tr("Your teams");
    case InboxSection::Ready:
        return Tr::tr("Ready to merge");
    case InboxSection::Rest:
        return Tr::tr("The rest of what you look after");
    case InboxSection::None:
        break;
    }
    return {};
}

} // namespace prdesk
