#pragma once

#include "kit/theme.h"

#include <QPainter>

namespace prdesk {

/// A rounded box with a crisp one-pixel border. Either colour may be invalid, for none.
inline void paintBox(QPainter *painter, const QRect &rect, const QColor &fill, const QColor &border = {},
                     double radius = CornerRadius)
{
    const double inset = border.isValid() ? 0.5 : 0;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(border.isValid() ? QPen(border) : QPen(Qt::NoPen));
    painter->setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    painter->drawRoundedRect(QRectF(rect).adjusted(inset, inset, -inset, -inset), radius, radius);
    painter->restore();
}

} // namespace prdesk
