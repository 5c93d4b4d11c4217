#pragma once

#include "domain/report.h"

namespace prdesk {

/// Compares a benchmark with the base figure in its own log, or else with `base`, which may be null.
/// `trunkHistory` holds the values of the trunk's recent runs, oldest first; `bandPct` is the change that counts
/// as none.
Comparison compareBenchmark(const BenchmarkResult &head, const BenchmarkResult *base, const QList<double> &trunkHistory,
                            double bandPct);

/// Pairs the benchmarks of two reports by name and metric. Those that only `base` has come last, with no value.
QList<Comparison> compareReports(const Report &base, const Report &head, double bandPct);

} // namespace prdesk
