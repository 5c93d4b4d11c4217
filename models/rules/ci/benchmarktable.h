#pragma once

#include "domain/findings.h"

namespace prdesk {

/// The change, signed so that positive is worse.
std::optional<double> lossPct(const Comparison &comparison);
/// Half the range of the repetitions, in percent of the value; unknown for a single run.
std::optional<double> spreadPct(const BenchmarkResult &benchmark);

/// Regressions, the largest first; then the doubtful, the improved, the unchanged, and those with no base.
QList<JudgedBenchmark> worstFirst(QList<JudgedBenchmark> benchmarks);

/// A table for a comment, in which no name can act as Markdown, a mention or a link.
QString benchmarksMarkdown(const QList<JudgedBenchmark> &benchmarks);

} // namespace prdesk
