#include "kit/pills.h"

#include "domain/profile/taxonomy.h"
#include "domain/text.h"
#include "domain/tr.h"
#include "items/classnames.h"
#include "kit/icons.h"
#include "kit/labels.h"
#include "kit/shapedtext.h"

#include <QHelpEvent>
#include <QPainter>
#include <QPixmapCache>
#include <QToolTip>
#include <QtMath>

#include <algorithm>

namespace prdesk {
namespace {

constexpr int PillPadding = 7;
constexpr int PillIconSize = 12;
constexpr int NarrowestPill = 44;

const QFontMetrics &pillMetrics()
{
    static const QFontMetrics metrics(Theme::font(TextRole::Caption));
    return metrics;
}

int pillIconWidth(const Pill &pill)
{
    return pill.icon.isEmpty() ? 0 : PillIconSize + Space::Xs;
}

/// Kept, since a list shows the same few shapes many times, and round ends are slow to draw.
QPixmap pillShape(const QSize &size, const PillColors &colors, bool dashed, qreal scale)
{
    const QString key = QString::asprintf("pill/%d/%d/%x/%x/%d/%g", size.width(), size.height(), colors.text.rgb(),
                                          colors.fill.rgb(), int(dashed), scale);
    QPixmap shape;
    if (QPixmapCache::find(key, &shape))
        return shape;
    shape = QPixmap(qCeil(size.width() * scale), qCeil(size.height() * scale));
    shape.setDevicePixelRatio(scale);
    shape.fill(Qt::transparent);
    QPainter painter(&shape);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(dashed ? QPen(colors.text, 1, Qt::DashLine) : QPen(mixColors(colors.fill, colors.text, 0.1)));
    painter.setBrush(dashed ? QBrush() : QBrush(colors.fill));
    const double radius = (size.height() - 1) / 2.0;
    painter.drawRoundedRect(QRectF({0, 0}, size).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.end();
    QPixmapCache::insert(key, shape);
    return shape;
}

} // namespace

QColor categoryColor(const Taxonomy &taxonomy, const QString &name)
{
    const QList<ClassValue> &known = taxonomy.categories;
    if (const auto found = std::ranges::find(known, name, &ClassValue::name); found != known.end())
        return Theme::series(int(found - known.begin()));
    // FNV-1a, since qHash differs between machines and versions.
    quint32 hash = 2166136261U;
    for (const QChar c : name)
        hash = (hash ^ c.unicode()) * 16777619U;
    return QColor::fromHsl(int(hash % 360), 150, 130);
}

Pill classPill(const Taxonomy &taxonomy, Facet facet, const QString &name, bool guess)
{
    return {.text = shownClass(taxonomy, facet, name),
            .hue = facet == Facet::Category ? categoryColor(taxonomy, name) : QColor(),
            .guess = guess};
}

Pill labelPill(const QString &name, const QString &color)
{
    return {.text = name, .hue = color.size() == 6 ? QColor::fromString(u'#' + color) : QColor()};
}

PillColors pillColors(const Pill &pill)
{
    if (!pill.hue.isValid())
        return {Theme::color(pill.tone), Theme::fill(pill.tone)};
    const QColor surface = Theme::color(ColorRole::Surface);
    const QColor ink = Theme::color(ColorRole::Text);
    // A hue close to the page would leave the pill with no shape.
    const QColor hue = contrastRatio(pill.hue, surface) < 1.4 ? mixColors(pill.hue, ink, 0.3) : pill.hue;
    PillColors colors{hue, mixColors(surface, hue, Theme::isDark() ? 0.18 : 0.14)};
    for (int step = 1; step <= 10 && contrastRatio(colors.text, colors.fill) < 5.5; ++step)
        colors.text = mixColors(hue, ink, step / 10.0);
    return colors;
}

QSize pillSize(const Pill &pill)
{
    return {shapeText(pill.text, TextRole::Caption).width + 1 + 2 * PillPadding + pillIconWidth(pill),
            pillMetrics().height() + Space::S};
}

int paintPill(QPainter *painter, const QRect &rect, const Pill &pill)
{
    const QSize size = pillSize(pill).boundedTo({rect.width(), QWIDGETSIZE_MAX});
    if (size.width() < 2 * PillPadding)
        return 0;
    const QRect box({rect.x(), rect.y() + (rect.height() - size.height()) / 2}, size);
    const PillColors colors = pillColors(pill);
    painter->save();
    painter->drawPixmap(box.topLeft(), pillShape(size, colors, pill.guess, painter->device()->devicePixelRatio()));
    QRect inner = box.adjusted(PillPadding, 0, -PillPadding, 0);
    if (!pill.icon.isEmpty())
        paintIcon(painter, {inner.x(), inner.y(), PillIconSize, inner.height()}, pill.icon, colors.text, PillIconSize);
    inner.setLeft(inner.left() + pillIconWidth(pill));
    paintText(painter, inner, pill.text, TextRole::Caption, colors.text);
    painter->restore();
    return size.width();
}

int paintPills(QPainter *painter, const QRect &rect, const QList<Pill> &pills)
{
    const auto more = [&](qsizetype shown) { return Pill{.text = u"+%1"_s.arg(pills.size() - shown)}; };
    QRect rest = rect;
    for (qsizetype i = 0; i < pills.size(); ++i) {
        const int reserve = i + 1 < pills.size() ? pillSize(more(i + 1)).width() + Space::Xs : 0;
        const QRect room = rest.adjusted(0, 0, -reserve, 0);
        const bool fits = pillSize(pills[i]).width() <= room.width() || (i == 0 && room.width() >= NarrowestPill);
        rest.setLeft(rest.left() + paintPill(painter, fits ? room : rest, fits ? pills[i] : more(i)) + Space::Xs);
        if (!fits)
            break;
    }
    return std::max(0, rest.left() - rect.left() - Space::Xs);
}

int pillsWidth(const QList<Pill> &pills)
{
    int width = 0;
    for (const Pill &pill : pills)
        width += pillSize(pill).width() + Space::Xs;
    return std::max(0, width - Space::Xs);
}

PillRow::PillRow(QWidget *parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
}

void PillRow::setPills(const QList<Pill> &pills)
{
    m_pills = pills;
    QStringList names;
    for (const Pill &pill : pills)
        names.append(inertLine(pill.text));
    setAccessibleName(names.join(u", "_s));
    updateGeometry();
    update();
}

QSize PillRow::sizeHint() const
{
    return {pillsWidth(m_pills), pillSize({}).height()};
}

QSize PillRow::minimumSizeHint() const
{
    return sizeHint().boundedTo({2 * NarrowestPill, QWIDGETSIZE_MAX});
}

bool PillRow::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip || m_pills.isEmpty())
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QString tip = width() < sizeHint().width() ? accessibleName() : QString();
    int left = 0;
    for (const Pill &pill : std::as_const(m_pills)) {
        const int right = left + pillSize(pill).width() + Space::Xs;
        if (help->x() >= left && help->x() < right && !pill.toolTip.isEmpty())
            tip = pill.toolTip;
        left = right;
    }
    QToolTip::showText(help->globalPos(), tip.isEmpty() ? toolTip() : plainToolTip(tip), this);
    return true;
}

void PillRow::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintPills(&painter, rect(), m_pills);
}

} // namespace prdesk
