#pragma once

#include "domain/pulldetail.h"
#include "domain/task.h"
#include "rules/query/query.h"

namespace prdesk {

class Workspace;

// Reading the cache. None of these touches the network.

/// NotFound if it is not cached.
Result<PullRequest> cachedPull(Workspace &workspace, int number);
Result<PullDetail> loadDetail(Workspace &workspace, int number);
/// The pull request that holds a thread, review or comment.
Result<int> pullOfDiscussion(Workspace &workspace, const QString &id);

struct PullCounts
{
    int open = 0;
    int all = 0;
};
Result<PullCounts> countPulls(Workspace &workspace);

enum class Which { Open, Closed, All };
/// Rows, newest first.
Result<QList<SummaryPtr>> loadSummaries(Workspace &workspace, Which which, const Task &task = {});
/// Leaves out those that are not cached.
Result<QList<SummaryPtr>> loadSummaries(Workspace &workspace, const QList<int> &numbers);

/// The context for a query, with its words looked up in the bodies.
Result<QueryContext> queryContext(Workspace &workspace, const Query &query, const Task &task = {});
/// The rows that match, newest first.
Result<QList<SummaryPtr>> findPulls(Workspace &workspace, const QString &queryText);

/// Works out these rows anew, after something that they depend on has changed. Other profiles' rows follow
/// when they are next read.
Result<void> rejudge(Workspace &workspace, const QList<int> &numbers, const Task &task = {});
/// Does so for rows that time, a new build, or a change of profile or template has outdated.
Result<void> rejudgeStale(Workspace &workspace, Which which, const Task &task = {});

/// Says which pull requests `has:suggestion` and `has:doubt` match.
Result<void> setSuggestionTags(Workspace &workspace, const QList<int> &suggested, const QList<int> &doubted);

} // namespace prdesk
