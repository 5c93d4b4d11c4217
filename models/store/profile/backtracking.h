#pragma once

#include <QRegularExpression>

namespace prdesk {

/// Whether a short line that nearly fits makes the pattern try ways without end, as `(\w+\s?)+$` does.
/// It is tried on such lines, so a yes is certain and a no is not.
bool backtracksForEver(const QRegularExpression &pattern);

} // namespace prdesk
