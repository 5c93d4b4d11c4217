#include "dashboard/speedcharts.h"

#include "domain/prose.h"
#include "domain/text.h"
#include "domain/tr.h"
#include "items/classnames.h"
#include "kit/icons.h"
#include "kit/labels.h"
#include "kit/pills.h"
#include "kit/shapes.h"

#include <algorithm>
#include <cmath>

namespace prdesk {
namespace {

constexpr int figureHeight = 34;
constexpr int figureLineHeight = 18;
constexpr int figuresHeight = figureHeight + 2 * figureLineHeight;
constexpr int speedPlotHeight = 84;
constexpr int categoryHeaderHeight = 18;
constexpr std::array gridHours{1, 6, 24, 7 * 24, 30 * 24, 180 * 24};

Pill driftPill(Drift drift)
{
    if (drift == Drift::Slower)
        return {.text = driftText(drift), .tone = Tone::Bad, .icon = u"trend-up"_s};
    if (drift == Drift::Faster)
        return {.text = driftText(drift), .tone = Tone::Good, .icon = u"trend-down"_s};
    return {.text = driftText(drift)};
}

QString durationsText(const Durations &durations)
{
    return joinClauses({Tr::tr("median %1").arg(percentileText(durations.median)),
                        Tr::tr("90th percentile %1").arg(percentileText(durations.p90)), unfinishedText(durations)});
}

QString trendText(const DurationTrend &trend)
{
    if (!trend.previous.median)
        return durationsText(trend.current);
    const QString before = Tr::tr("Period before: %1")
                               .arg(joinClauses({durationsText(trend.previous),
                                                 Tr::tr("%Ln pull requests", nullptr, trend.previous.pulls.count)}));
    return QStringList{durationsText(trend.current), before, driftText(trend.drift)}.join(u'\n').trimmed();
}

} // namespace

SpeedChart::SpeedChart(const QString &name, const QString &meaning)
    : Chart(name,
            joinSentences({meaning, Tr::tr("A dot is a week's median, and its band reaches the 90th percentile.")}),
            Tr::tr("No pull request to measure."))
{}

void SpeedChart::setSpeed(const Speed &speed, const QList<QDate> &weeks, qsizetype mostWeeks)
{
    const qsizetype count = std::min(mostWeeks, weeks.size());
    m_speed = {speed.trend, speed.weeks.last(count)};
    m_weeks = weeks.last(count);
    constexpr qint64 hour = 3600;
    for (const int hours : gridHours)
        m_axisWidth = std::max(m_axisWidth, widestText({shortSpan(hours * hour)}, TextRole::Small) + Space::Xs);
    m_floor = 6 * hour;
    m_ceiling = 24 * hour;
    for (const Durations &week : std::as_const(m_speed.weeks)) {
        if (week.median) {
            m_floor = std::min(m_floor, std::max(hour / 6, week.median->seconds * 2 / 3));
            m_ceiling = std::max(m_ceiling, week.p90->seconds);
        }
    }
    renew(figuresHeight + Space::M + speedPlotHeight + weekAxisHeight);
}

QRect SpeedChart::plot() const
{
    return rect().adjusted(m_axisWidth, figuresHeight + Space::M, 0, -weekAxisHeight);
}

QRect SpeedChart::weekRect(qsizetype week) const
{
    const QRect area = plot();
    const auto edge = [&](qsizetype index) { return area.left() + int(index * area.width() / m_weeks.size()); };
    return {edge(week), area.top(), edge(week + 1) - edge(week), area.height()};
}

/// The scale is logarithmic, since the slowest tenth takes many times the median.
int SpeedChart::heightOf(qint64 seconds) const
{
    const double share =
        std::log(double(std::max(seconds, m_floor)) / double(m_floor)) / std::log(double(m_ceiling) / double(m_floor));
    return plot().bottom() - Space::Xs - qRound(share * (plot().height() - 2 * Space::Xs));
}

QList<Chart::Mark> SpeedChart::layOutMarks() const
{
    QList<Mark> marks{{{0, 0, width(), figuresHeight},
                       m_speed.trend.current.pulls,
                       accessibleName() + u'\n' + trendText(m_speed.trend)}};
    for (qsizetype week = 0; week < m_weeks.size(); ++week) {
        const Durations &durations = m_speed.weeks[week];
        marks.append({weekRect(week), durations.pulls, weekText(m_weeks[week]) + u'\n' + durationsText(durations)});
    }
    return marks;
}

void SpeedChart::paintFrame(QPainter *painter) const
{
    paintFigures(painter);
    const QRect area = plot();
    int lastLine = height();
    for (const int hours : gridHours) {
        const qint64 seconds = 3600LL * hours;
        const int y = heightOf(seconds);
        if (seconds < m_floor || seconds > m_ceiling || lastLine - y < Space::L)
            continue;
        lastLine = y;
        painter->fillRect(area.left(), y, area.width(), 1, Theme::color(ColorRole::Border));
        paintText(painter, {0, y - Space::M, m_axisWidth - Space::Xs, Space::Xl}, shortSpan(seconds), TextRole::Small,
                  {}, Qt::AlignRight);
    }
    paintWeeks(painter);
    paintWeekAxis(painter, m_weeks, area);
}

void SpeedChart::paintFigures(QPainter *painter) const
{
    const auto &[current, previous, drift] = m_speed.trend;
    QRect line(0, 0, width(), figureHeight);
    line.setLeft(paintText(painter, line, percentileText(current.median), TextRole::Figure) + Space::M);
    const auto was = [](const std::optional<Percentile> &before) {
        return before ? Tr::tr("was %1").arg(percentileText(before)) : QString();
    };
    line.setLeft(line.left() + paintText(painter, line, was(previous.median), TextRole::Muted) + Space::M);
    if (drift != Drift::Unknown)
        paintPill(painter, line, driftPill(drift));

    line = {0, figureHeight, width(), figureLineHeight};
    paintText(painter, line,
              joinClauses({Tr::tr("90th percentile %1").arg(percentileText(current.p90)), was(previous.p90)}),
              TextRole::Small, Theme::color(ColorRole::Text));
    paintText(painter, line.translated(0, figureLineHeight),
              joinClauses({Tr::tr("%Ln pull requests", nullptr, current.pulls.count), unfinishedText(current)}),
              TextRole::Small);
}

void SpeedChart::paintWeeks(QPainter *painter) const
{
    constexpr double dotRadius = 2.5;
    const QColor accent = Theme::color(Tone::Accent);
    const auto dotOf = [this](qsizetype week) {
        return QPointF(weekRect(week).center().x(), heightOf(m_speed.weeks[week].median->seconds));
    };
    QList<qsizetype> measured;
    for (qsizetype week = 0; week < m_weeks.size(); ++week) {
        if (const std::optional<Percentile> &p90 = m_speed.weeks[week].p90) {
            const QPoint dot = dotOf(week).toPoint();
            const int top = heightOf(p90->seconds);
            paintBox(painter, {dot.x() - Space::Xs, top - Space::Xs, Space::M, dot.y() - top + Space::M}, heat(0.12),
                     {}, Space::Xs);
            measured.append(week);
        }
    }
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(accent, 1.5));
    for (qsizetype index = 1; index < measured.size(); ++index) {
        if (measured[index - 1] + 1 == measured[index])
            painter->drawLine(dotOf(measured[index - 1]), dotOf(measured[index]));
    }
    for (const qsizetype week : std::as_const(measured)) {
        painter->setBrush(m_speed.weeks[week].median->exceeded ? Theme::color(ColorRole::Surface) : accent);
        painter->drawEllipse(dotOf(week), dotRadius, dotRadius);
    }
    painter->restore();
}

CategoryChart::CategoryChart()
    : Chart(Tr::tr("By category"),
            Tr::tr("The time to first review and to merge of each category. Those that got slower come first."),
            Tr::tr("No pull request to measure."))
{}

void CategoryChart::setSpeeds(const QList<CategorySpeed> &speeds, const Taxonomy &taxonomy)
{
    m_speeds = speeds;
    m_nameWidth = 0;
    for (CategorySpeed &speed : m_speeds) {
        speed.name = shownClass(taxonomy, Facet::Category, speed.name);
        m_nameWidth = std::max(m_nameWidth, widestText({speed.name}, TextRole::Body));
    }
    renew(2 * categoryHeaderHeight + int(speeds.size()) * lineHeight);
}

QRect CategoryChart::halfRect(qsizetype row, int half) const
{
    const int names = std::min(m_nameWidth, width() / 4);
    const int pitch = (width() - names) / 2;
    const int height = row < 0 ? categoryHeaderHeight : lineHeight;
    return {names + half * pitch + Space::Xs, 2 * categoryHeaderHeight + int(row) * height, pitch - Space::Xs, height};
}

QList<Chart::Mark> CategoryChart::layOutMarks() const
{
    QList<Mark> marks;
    for (qsizetype row = 0; row < m_speeds.size(); ++row) {
        const auto &[name, review, merge] = m_speeds[row];
        const auto add = [&, &category = name](int half, const QString &wait, const DurationTrend &trend) {
            marks.append(
                {halfRect(row, half), trend.current.pulls, u"%1 · %2\n%3"_s.arg(category, wait, trendText(trend))});
        };
        add(0, Tr::tr("Time to first review"), review);
        add(1, Tr::tr("Time to merge"), merge);
    }
    return marks;
}

void CategoryChart::paintFrame(QPainter *painter) const
{
    // After the room for the icon of a drift. A narrow table leaves the 90th percentile to the tooltip.
    constexpr int roomy = 200;
    const QList<int> edges = halfRect(0, 0).width() >= roomy ? QList{0, 26, 54, 82, 100} : QList{0, 38, 76, 76, 100};
    const auto cell = [&edges](const QRect &half, int column) {
        const QRect room = half.adjusted(IconSize + Space::Xxs, 0, -Space::Xs, 0);
        const auto edge = [&](int index) { return room.left() + room.width() * edges[index] / 100; };
        return QRect(edge(column), room.top(), edge(column + 1) - edge(column), room.height());
    };
    const QStringList headers{Tr::tr("Median"), Tr::tr("Before", "the period"), Tr::tr("90th", "percentile"),
                              Tr::tr("PRs")};
    for (const int half : {0, 1}) {
        const QRect title = halfRect(-2, half);
        paintText(painter, title, half == 0 ? Tr::tr("Time to first review") : Tr::tr("Time to merge"),
                  TextRole::Caption, {}, Qt::AlignHCenter);
        painter->fillRect(title.left() + IconSize, title.bottom(), title.width() - IconSize - Space::Xs, 1,
                          Theme::color(ColorRole::Border));
        for (int column = 0; column < headers.size(); ++column)
            paintText(painter, cell(halfRect(-1, half), column), headers[column], TextRole::Small, {}, Qt::AlignRight);
        for (qsizetype row = 0; row < m_speeds.size(); ++row) {
            const auto &[current, previous, drift] = half == 0 ? m_speeds[row].review : m_speeds[row].merge;
            const QRect line = halfRect(row, half);
            const Pill pill = driftPill(drift);
            const QColor ink = pill.icon.isEmpty() ? QColor() : Theme::color(pill.tone);
            if (ink.isValid()) {
                paintBox(painter, line.adjusted(0, 1, 0, -1), Theme::fill(pill.tone), {}, Space::Xs);
                paintIcon(painter, {line.left() + Space::Xxs, line.center().y() - IconSize / 2 + 1, IconSize, IconSize},
                          pill.icon, ink);
            }
            paintText(painter, cell(line, 0), percentileText(current.median), TextRole::Strong, ink, Qt::AlignRight);
            const QStringList rest{percentileText(previous.median), percentileText(current.p90),
                                   QLocale().toString(current.pulls.count)};
            for (int column = 0; column < rest.size(); ++column)
                paintText(painter, cell(line, column + 1), rest[column], TextRole::Muted, {}, Qt::AlignRight);
        }
    }
    for (qsizetype row = 0; row < m_speeds.size(); ++row)
        paintText(painter, {0, halfRect(row, 0).top(), halfRect(row, 0).left() - Space::Xs, lineHeight},
                  m_speeds[row].name);
}

} // namespace prdesk
