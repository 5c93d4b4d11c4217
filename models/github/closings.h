#pragma once

#include "github/pullqueries.h"
#include "rules/landing.h"

namespace prdesk {

/// How each of these pull requests came to be closed. What GitHub will not tell is left empty.
Result<QList<Closing>> fetchClosings(PullQueries &queries, const QStringList &nodeIds);

/// For each time, the last commits of the default branch until then, newest first.
Result<QList<QList<LandedCommit>>> fetchCommitsUntil(PullQueries &queries, const QList<QDateTime> &times);

} // namespace prdesk
