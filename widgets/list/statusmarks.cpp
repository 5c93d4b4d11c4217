#include "list/statusmarks.h"

#include "domain/tr.h"

namespace prdesk {

StatusMark stateMark(const PullSummary &pull)
{
    if (pull.state == PullState::Merged)
        return {u"pull-merged"_s, Tone::Merged};
    if (pull.state == PullState::Closed)
        return {u"pull-closed"_s, Tone::Bad};
    return pull.draft ? StatusMark{u"pull-draft"_s} : StatusMark{u"pull-open"_s, Tone::Good};
}

StatusMark turnMark(const Turn &turn)
{
    using Reason = Turn::Reason;
    switch (turn.reason) {
    case Reason::Closed:
        return {u"check-circle"_s};
    case Reason::Draft:
        return {u"pull-draft"_s};
    case Reason::Conflict:
        return {u"conflict"_s, Tone::Bad};
    case Reason::Discussion:
        return {u"thread"_s, Tone::Warning};
    case Reason::Template:
        return {u"template"_s, Tone::Bad};
    case Reason::HelpAsked:
        return {u"help"_s, Tone::Warning};
    case Reason::CiUnrelated:
        return {u"flaky"_s, Tone::Warning};
    case Reason::CiFailed:
        return {u"x-circle"_s, Tone::Bad};
    case Reason::CiNeedsApproval:
    case Reason::ApprovalGate:
        return {u"lock"_s, Tone::Warning};
    case Reason::Answered:
        return {u"reply"_s, Tone::Accent};
    case Reason::Requested:
    case Reason::ApprovalDismissed:
    case Reason::NoVerdict:
        return {u"eye"_s, Tone::Accent};
    case Reason::RerunNeeded:
    case Reason::CiStale:
        return {u"sync"_s, Tone::Warning};
    case Reason::NoReviewer:
        return {u"person-add"_s, Tone::Accent};
    case Reason::CiRunning:
        return {u"clock"_s};
    case Reason::Asked:
        return {u"help"_s, Tone::Accent};
    case Reason::Remark:
        return {u"comment"_s};
    case Reason::Ready:
        return {u"pull-merged"_s, Tone::Good};
    case Reason::Unknown:
        break;
    }
    return {u"unknown"_s};
}

} // namespace prdesk
