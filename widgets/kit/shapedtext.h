#pragma once

#include "kit/theme.h"

#include <QGlyphRun>

#include <limits>

namespace prdesk {

/// One inert line as glyphs.
struct ShapedText
{
    QList<QGlyphRun> runs;
    qreal baseline = 0; ///< from the top of the runs
    int width = 0;
};

/// Elided if wider than `room`. Shaping is most of the cost of painting a list, so recent lines are kept.
/// For the GUI thread only.
ShapedText shapeText(const QString &text, TextRole role, int room = std::numeric_limits<int>::max());

} // namespace prdesk
