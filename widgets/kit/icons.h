#pragma once

#include "kit/theme.h"

#include <QIcon>

namespace prdesk {

/// `resources/icons/NAME.svg`, drawn in the tone's colour under whichever theme is current.
/// Icons are 16 by 16, with 1.4 px strokes in `currentColor`.
QIcon themedIcon(const QString &name, Tone tone = Tone::Neutral);

/// For delegates: paints the icon at `size`, centred in `rect`.
void paintIcon(QPainter *painter, const QRect &rect, const QString &name, const QColor &color, int size = IconSize);

} // namespace prdesk
