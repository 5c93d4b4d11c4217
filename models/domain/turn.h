#pragma once

#include "domain/names.h"

#include <QDateTime>
#include <QStringList>

namespace prdesk {

struct Turn
{
    enum class Who { None, Author, Reviewer, Maintainer, Ci };
    /// In order of precedence.
    enum class Reason {
        Closed,
        Draft,
        Conflict,
        Discussion,
        Template,
        HelpAsked,
        CiUnrelated,
        CiFailed,
        CiNeedsApproval,
        Answered,
        Asked,
        Requested,
        ApprovalDismissed,
        RerunNeeded,
        ApprovalGate,
        NoVerdict,
        NoReviewer,
        CiRunning,
        CiStale,
        Remark,
        Ready,
        Unknown, ///< only the listing has arrived so far
    };

    Who who = Who::None;
    Reason reason = Reason::Closed;
    QStringList logins;
    QStringList teams; ///< ORG/SLUG
    QDateTime since;
    int count = 0;  ///< of the discussions or checks behind the reason
    QString viewer; ///< the one of `logins` that is the user, who is shown as "You"
};
PRDESK_NAMES(Turn::Reason, {Closed, "closed"}, {Draft, "draft"}, {Conflict, "conflict"}, {Discussion, "discussion"},
             {Template, "template"}, {HelpAsked, "help-asked"}, {CiUnrelated, "ci-unrelated"}, {CiFailed, "ci-failed"},
             {CiNeedsApproval, "ci-needs-approval"}, {Answered, "answered"}, {Asked, "asked"}, {Requested, "requested"},
             {ApprovalDismissed, "approval-dismissed"}, {RerunNeeded, "rerun-needed"}, {ApprovalGate, "approval-gate"},
             {NoVerdict, "no-verdict"}, {NoReviewer, "no-reviewer"}, {CiRunning, "ci-running"}, {CiStale, "ci-stale"},
             {Remark, "remark"}, {Ready, "ready"}, {Unknown, "unknown"})
PRDESK_NAMES(Turn::Who, {None, "none"}, {Author, "author"}, {Reviewer, "reviewer"}, {Maintainer, "maintainer"},
             {Ci, "ci"})

/// The parts of Your turn, the most personal first.
enum class InboxSection { Asked, Answers, Own, Teams, Ready, Rest, None };
PRDESK_NAMES(InboxSection, {Asked, "asked"}, {Answers, "answers"}, {Own, "own"}, {Teams, "teams"}, {Ready, "ready"},
             {Rest, "rest"}, {None, "none"})

/// What a maintainer looks after. Empty means everything.
struct Scope
{
    QStringList categories;
    QStringList paths;
    QStringList teams; ///< ORG/SLUG of those that the user belongs to
};

} // namespace prdesk
