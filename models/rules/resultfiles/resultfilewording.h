#pragma once

#include "domain/report.h"

namespace prdesk {

/// "30 tests: 6 failed, 1 flaky, 5 skipped, 18 passed · 2 benchmarks"
QString resultFileSummary(const Report &report);
QString partialFileWarning(const QString &path, const Report &report);
/// A failed gate is its step's cause too, and a failed build a gate. Each is shown once, as what it first is.
std::optional<Cause> shownCause(const Report &report);
QList<Gate> shownGates(const Report &report);
/// What a failure leaves unexplained, but for what its cause or that warning has said.
QList<Gap> shownGaps(const Report &report);

} // namespace prdesk
