#pragma once

#include "domain/summary.h"

namespace prdesk {

QString pullStateText(const PullSummary &pull);
/// That a part of it was set aside, and why; empty if none was.
QString problemText(const PullSummary &pull);
/// Where a category or type comes from, as a sentence.
QString classSourceText(ClassSource source, bool contested);

} // namespace prdesk
