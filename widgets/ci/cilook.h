#pragma once

#include "kit/pills.h"
#include "rules/ci/operatorgrid.h"

namespace prdesk {

// The tone and icon of each of CI's verdicts, the same in every view.
Pill markPill(TestMark mark, const QString &text);
Pill checkPill(const JudgedCheck &check, const QString &text);
Pill benchmarkPill(BenchmarkVerdict verdict);
/// Translucent, for the range of a benchmark that counts as no change.
QColor bandColor();

} // namespace prdesk
