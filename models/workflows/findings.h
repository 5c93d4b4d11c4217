#pragma once

#include "domain/findings.h"
#include "domain/pullrequest.h"
#include "domain/result.h"

namespace prdesk {

class Workspace;

enum class FindingsDepth {
    Verdicts, ///< may leave out passed and skipped tests and some evidence, which rows do not need
    Everything,
};

/// Judges a pull request's checks with the results that the cache holds. Never touches the network.
Result<CiFindings> gatherFindings(Workspace &workspace, const PullRequest &pull, FindingsDepth depth);

/// A benchmark's values on the base branch up to the pull request's base, oldest first.
Result<QList<TrendPoint>> benchmarkTrend(Workspace &workspace, const PullRequest &pull,
                                         const JudgedBenchmark &benchmark);

} // namespace prdesk
