#pragma once

#include "github/pullqueries.h"

namespace prdesk {

// Each fetches the rest of what these answers began. An answer of which a page cannot be had gets the error.

/// Every connection of the fragments Pull and PastPull.
Result<void> completePulls(PullQueries &queries, QList<PullQueries::Answer> &pulls);
/// One connection, through a query over `$ids`. Also fetches the first page for those that lack it.
Result<void> completeNodes(PullQueries &queries, const QString &query, const QString &connection,
                           QList<PullQueries::Answer> &answers);
/// Adds `checkSuites`, of the head commit, to the pull requests that `wanted` picks.
Result<void> addSuites(PullQueries &queries, QList<PullQueries::Answer> &pulls, bool (*wanted)(const QJsonObject &));

} // namespace prdesk
