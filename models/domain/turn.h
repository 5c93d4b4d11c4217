#pragma once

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
        Requested,
        ApprovalDismissed,
        RerunNeeded,
        ApprovalGate,
        NoVerdict,
        NoReviewer,
        CiRunning,
        CiStale,
        Ready,
        Unknown, ///< only the listing has arrived so far
    };

    Who who = Who::None;
    Reason reason = Reason::Closed;
    QStringList logins;
    QStringList teams; ///< ORG/SLUG
    QDateTime since;
    int count = 0; ///< of the discussions or checks behind the reason
};

/// What a maintainer looks after. Empty means everything.
struct Scope
{
    QStringList categories;
    QStringList paths;
    QStringList teams; ///< ORG/SLUG of those that the user belongs to
};

} // namespace prdesk
