#pragma once

#include "results/readresults.h"

namespace prdesk {

QByteArray resultFixture(const QString &name);

/// With Paddle's profile.
Result<Report> readResultBytes(const QByteArray &bytes);
/// The same, from a device that gives pieces of the first size once, and then of the others in turn.
Result<Report> readResultPieces(const QByteArray &bytes, const std::vector<int> &sizes);

/// "name=status", "name=value unit" or "kind=passed" for each result, in order, and "partial" or "bypassed" if so.
QString outlineOf(const Result<Report> &report);
/// All that a report holds, as text to compare.
QString dumpOf(const Result<Report> &report);

} // namespace prdesk
