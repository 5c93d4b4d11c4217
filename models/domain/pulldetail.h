#pragma once

#include "domain/discussion.h"
#include "domain/findings.h"
#include "domain/marks.h"
#include "domain/summary.h"
#include "domain/violation.h"

namespace prdesk {

/// A pull request with every verdict on it, and the evidence.
struct PullDetail
{
    PullRequest pull;
    PullMarks marks;
    PullSummary summary;
    QList<Violation> violations;
    QList<Discussion> discussions;
    QList<Turn> turns; ///< every condition that holds; the first is the turn
    CiFindings findings;
};

using DetailPtr = std::shared_ptr<const PullDetail>;

} // namespace prdesk
