#pragma once

#include "domain/pulldetail.h"
#include "rules/reviewers/codeowners.h"
#include "rules/reviewers/history.h"

namespace prdesk {

/// Whom to ask for a review, from who approved the like among `rows` (newest first), the code's owners, and those
/// whom an approval gate names. Each comes with the reason and their present load. Leaves out those already asked,
/// and those who have approved.
QList<ReviewerSuggestion> suggestReviewers(const PullDetail &detail, const QList<SummaryPtr> &rows,
                                           const CodeOwners &owners);

} // namespace prdesk
