#pragma once

#include "domain/report.h"

namespace prdesk {

/// "30 tests: 6 failed, 1 flaky, 5 skipped, 18 passed · 2 benchmarks"
QString resultFileSummary(const Report &report);
QString partialFileWarning(const QString &path, const Report &report);
/// What a failure leaves unexplained, but for what its cause or that warning has said.
QList<Gap> shownGaps(const Report &report);

} // namespace prdesk
