#pragma once

#include "domain/findings.h"

namespace prdesk {

// CI's findings in plain words. `branch` is the pull request's base.

/// "1 new failure, 2 also fail on develop"
QString testsHeadline(const CiFindings &findings, const QString &branch);
/// "1 regressed, 1 improved, 3 unchanged"
QString benchmarksHeadline(const QList<JudgedBenchmark> &benchmarks);

/// A word or two for a failed or flaky test.
QString failureLabel(const JudgedTest &test, const QString &branch);
QString verdictLabel(TestVerdict verdict, const QString &branch);
/// "The build failed"
QString causeTitle(Cause::Kind kind);
/// Without the gap's own text.
QString gapSentence(const Gap &gap);
QString benchmarkVerdictLabel(BenchmarkVerdict verdict);
QString gateTitle(const Gate &gate);
QString gateSentence(const Gate &gate);
/// How a check stands, and what is known of its results.
QString checkSentence(const JudgedCheck &check);
/// Why its results are missing or incomplete; empty if they are not.
QString availabilitySentence(const JudgedCheck &check);

/// Times in the unit that suits them.
QString benchmarkValueText(std::optional<double> value, const QString &unit);
/// "+25.0 %"
QString changeText(std::optional<double> percent);

} // namespace prdesk
