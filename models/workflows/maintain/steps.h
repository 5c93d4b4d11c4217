#pragma once

#include "domain/pulldetail.h"
#include "domain/task.h"
#include "rules/maintain/stalled.h"
#include "rules/reviewers/history.h"

namespace prdesk {

class Workspace;

/// The detail, after fetching the pull request anew.
Result<PullDetail> freshDetail(Workspace &workspace, int number, const Task &task);

/// `rows` are all that are cached, newest first. Fetches CODEOWNERS once a day, and does without it if it cannot.
QList<ReviewerSuggestion> findReviewers(Workspace &workspace, const PullDetail &detail, const QList<SummaryPtr> &rows,
                                        const Task &task);

Result<BatchPlan> planStalledBatch(Workspace &workspace, const QList<SummaryPtr> &pulls, const StalledRequest &request,
                                   const Task &task);

} // namespace prdesk
