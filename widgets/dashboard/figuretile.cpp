#include "dashboard/figuretile.h"

#include "kit/icons.h"
#include "kit/labels.h"
#include "kit/shapes.h"

#include <QLocale>

namespace prdesk {

FigureTile::FigureTile(const QString &caption, QString icon) : m_icon(std::move(icon))
{
    setText(caption);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void FigureTile::setTally(const Tally &tally)
{
    m_tally = tally;
    setAccessibleDescription(QString::number(tally.count));
    update();
}

QSize FigureTile::sizeHint() const
{
    return {0, QFontMetrics(Theme::font(TextRole::Figure)).height() + IconSize + Space::Xs + 2 * Space::L};
}

void FigureTile::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintBox(&painter, rect(), underMouse() ? Theme::color(ColorRole::Hover) : QColor(),
             hasFocus() ? Theme::color(Tone::Accent) : Theme::color(ColorRole::Border));
    const QRect inner = rect().adjusted(Space::Xl, Space::L, -Space::L, -Space::L);
    paintIcon(&painter, {inner.topLeft(), QSize(IconSize, IconSize)}, m_icon, Theme::color(ColorRole::TextMuted));
    paintText(&painter, QRect(inner.topLeft(), QSize(inner.width(), IconSize)).adjusted(IconSize + Space::S, -1, 0, 1),
              text(), TextRole::Muted);
    paintText(&painter, inner.adjusted(0, IconSize + Space::Xs, 0, 0), QLocale().toString(m_tally.count),
              TextRole::Figure);
}

} // namespace prdesk
