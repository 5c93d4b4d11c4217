#include "ci/trendchart.h"

#include "ci/cilook.h"
#include "domain/tr.h"
#include "kit/labels.h"
#include "kit/shapes.h"
#include "rules/ci/blame.h"
#include "rules/ci/wording.h"

#include <QHelpEvent>
#include <QKeyEvent>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace prdesk {

namespace {

constexpr int TrendLabelHeight = 18;
constexpr int TrendScaleWidth = 60;

} // namespace

TrendChart::TrendChart(QWidget *parent) : QWidget(parent)
{
    setAccessibleName(Tr::tr("History of the benchmark"));
    setFocusPolicy(Qt::TabFocus);
}

void TrendChart::setContent(const Content &content)
{
    m_content = content;
    const Comparison &comparison = content.comparison;
    QList<double> values = comparison.head.samples;
    for (const TrendPoint &point : content.trunk)
        values.append(point.value);
    if (comparison.head.value)
        values.append(*comparison.head.value);
    if (comparison.base)
        values << *comparison.base * (1 - content.bandPct / 100) << *comparison.base * (1 + content.bandPct / 100);
    values.removeIf([](double value) { return !std::isfinite(value); });
    if (!values.isEmpty()) {
        const auto range = std::ranges::minmax(values);
        const double margin = std::max({0.1 * (range.max - range.min), 0.01 * std::abs(range.max), 1e-12});
        m_low = range.min >= 0 ? std::max(0.0, range.min - margin) : range.min - margin;
        m_high = range.max + margin;
    }
    m_marked = content.trunk.size();
    setAccessibleDescription(runText(m_marked));
    update();
}

bool TrendChart::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip || m_content.trunk.isEmpty())
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const double first = position(0, m_low).x();
    const qsizetype index = std::max(0, qRound((help->pos().x() - first) / (position(1, m_low).x() - first)));
    QToolTip::showText(help->globalPos(), plainToolTip(runText(index)), this);
    return true;
}

void TrendChart::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right)
        return QWidget::keyPressEvent(event);
    m_marked = std::clamp<qsizetype>(m_marked + (event->key() == Qt::Key_Left ? -1 : 1), 0, m_content.trunk.size());
    setAccessibleDescription(runText(m_marked));
    update();
}

QString TrendChart::runText(qsizetype index) const
{
    const BenchmarkResult &head = m_content.comparison.head;
    if (index >= m_content.trunk.size())
        return Tr::tr("%1 in this pull request").arg(benchmarkValueText(head.value, head.unit));
    const TrendPoint &point = m_content.trunk.at(index);
    return Tr::tr("%1 at %2, %3")
        .arg(valueText(point.value), shortCommit(point.commit),
             QLocale().toString(point.at.toLocalTime(), QLocale::ShortFormat));
}

void TrendChart::paintMarkedRun(QPainter *painter) const
{
    const QRect area = plotArea();
    const QColor accent = Theme::color(Tone::Accent);
    painter->fillRect(qRound(position(m_marked, m_low).x()), area.top(), 1, area.height(), accent);
    paintText(painter, {area.left(), 0, area.width(), area.top()}, runText(m_marked), TextRole::Small, accent,
              Qt::AlignRight);
}

void TrendChart::paintEvent(QPaintEvent *)
{
    if (m_content.branch.isEmpty())
        return;
    QPainter painter(this);
    if (m_content.trunk.isEmpty()) {
        const QRect box = rect().adjusted(0, Space::M, 0, 0);
        paintBox(&painter, box, Theme::color(ColorRole::Sunken), hasFocus() ? Theme::color(Tone::Accent) : QColor());
        paintText(&painter, box, Tr::tr("No recent runs on %1").arg(m_content.branch), TextRole::Small, {},
                  Qt::AlignHCenter);
        return;
    }
    paintScale(&painter);
    if (hasFocus())
        paintMarkedRun(&painter);
    paintRuns(&painter);
}

QRect TrendChart::plotArea() const
{
    return rect().adjusted(TrendScaleWidth, Space::Xl, 0, -TrendLabelHeight - Space::Xs);
}

QPointF TrendChart::position(qsizetype index, double value) const
{
    const QRectF area = plotArea().adjusted(Space::L, 0, -Space::Xl, 0);
    return {area.left() + area.width() * double(index) / double(m_content.trunk.size()),
            area.bottom() - area.height() * (value - m_low) / (m_high - m_low)};
}

QString TrendChart::valueText(double value) const
{
    return benchmarkValueText(value, m_content.comparison.head.unit);
}

void TrendChart::paintScale(QPainter *painter) const
{
    const QRect area = plotArea();
    const double span = (m_high - m_low) / std::clamp(area.height() / 36, 2, 5);
    const double magnitude = std::pow(10, std::floor(std::log10(span)));
    const double step = magnitude * (span > 5 * magnitude ? 10 : span > 2 * magnitude ? 5 : 2);
    const double lowest = std::ceil(m_low / step) * step;
    for (int tick = 0; tick < 6 && lowest + tick * step <= m_high; ++tick) {
        const double value = lowest + tick * step;
        const int y = qRound(position(0, value).y());
        painter->fillRect(area.left(), y, area.width(), 1, Theme::color(ColorRole::Border));
        paintText(painter, {0, y - TrendLabelHeight / 2, TrendScaleWidth - Space::S, TrendLabelHeight},
                  valueText(value), TextRole::Small, {}, Qt::AlignRight);
    }
    if (const std::optional<double> base = m_content.comparison.base; base && std::isfinite(*base)) {
        const auto edge = [&](double sign) { return position(0, *base * (1 + sign * m_content.bandPct / 100)).y(); };
        painter->fillRect(QRectF(QPointF(area.left(), edge(1)), QPointF(area.right() + 1, edge(-1))).normalized(),
                          bandColor());
    }
    const QRect labels(area.left(), height() - TrendLabelHeight, area.width(), TrendLabelHeight);
    const int used = paintText(painter, labels, Tr::tr("This PR"), TextRole::Small, {}, Qt::AlignRight);
    const QString count = QLocale().toString(m_content.trunk.size());
    paintText(
        painter, labels.adjusted(0, 0, -used - Space::M, 0),
        (m_content.trunk.size() == 1 ? Tr::tr("%1 run on %2") : Tr::tr("%1 runs on %2")).arg(count, m_content.branch),
        TextRole::Small);
}

void TrendChart::paintRuns(QPainter *painter) const
{
    QPolygonF line;
    for (const TrendPoint &point : m_content.trunk)
        line.append(position(line.size(), point.value));
    const QColor trunkColor = Theme::series(0);
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(trunkColor, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter->drawPolyline(line);

    const BenchmarkResult &head = m_content.comparison.head;
    if (head.value && std::isfinite(*head.value)) {
        const QColor color = Theme::color(benchmarkPill(m_content.comparison.verdict).tone);
        const QPointF own = position(line.size(), *head.value);
        painter->setPen(QPen(color, 1.4, Qt::DashLine));
        painter->drawLine(line.last(), own);
        if (!head.samples.isEmpty()) {
            const auto range = std::ranges::minmax(head.samples);
            painter->setPen(QPen(color, 1.4));
            painter->drawLine(position(line.size(), range.min), position(line.size(), range.max));
        }
        painter->setPen(QPen(Theme::color(ColorRole::Surface), 1.5));
        painter->setBrush(color);
        painter->drawEllipse(own, 5.5, 5.5);
    }
    painter->setPen(QPen(trunkColor, 1.6));
    painter->setBrush(Theme::color(ColorRole::Surface));
    for (const QPointF &point : std::as_const(line))
        painter->drawEllipse(point, 3, 3);
}

} // namespace prdesk
