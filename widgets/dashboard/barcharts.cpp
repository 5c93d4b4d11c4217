#include "dashboard/barcharts.h"

#include "domain/tr.h"
#include "kit/labels.h"
#include "kit/shapes.h"

#include <numeric>

namespace prdesk {

void StackedBars::setBars(const QList<Bar> &bars, const QStringList &legend)
{
    m_bars = bars;
    m_legend = legend;
    m_nameWidth = m_totalWidth = 0;
    for (const Bar &bar : bars) {
        m_nameWidth = std::max(m_nameWidth, widestText({bar.name}, TextRole::Body) + Space::M);
        m_totalWidth = std::max(m_totalWidth, widestText({bar.totalText}, TextRole::Strong) + Space::M);
    }
    renew(int(bars.size()) * lineHeight + legendHeight);
}

QRect StackedBars::trackRect(qsizetype row) const
{
    return {m_nameWidth, int(row) * lineHeight + Space::Xxs, width() - m_nameWidth - m_totalWidth,
            lineHeight - Space::Xs};
}

QList<Chart::Mark> StackedBars::layOutMarks() const
{
    qint64 largest = 1;
    for (const Bar &bar : m_bars) {
        largest = std::max(largest, std::transform_reduce(bar.segments.begin(), bar.segments.end(), qint64(0),
                                                          std::plus(), std::mem_fn(&Segment::size)));
    }
    QList<Mark> marks;
    const QList<QColor> fills = colors();
    for (qsizetype row = 0; row < m_bars.size(); ++row) {
        const Bar &bar = m_bars[row];
        const QRect track = trackRect(row);
        marks.append({{0, track.top(), m_nameWidth - Space::Xs, track.height()},
                      bar.total,
                      bar.name + u" · "_s + bar.totalText});
        // Room is set aside for the gaps, and for widening slivers until they can be clicked.
        const qint64 room = track.width() - (bar.segments.size() - 1) * (Space::Xxs + Space::Xs);
        int x = track.left();
        for (qsizetype index = 0; index < bar.segments.size(); ++index) {
            const Segment &segment = bar.segments[index];
            const int length = std::max(Space::Xs, int(room * segment.size / largest));
            const QString name = u"%1 · %2\n%3"_s.arg(bar.name, m_legend[index], segment.detail).trimmed();
            marks.append({{x, track.top(), length, track.height()}, segment.tally, name, fills[index], segment.text});
            x += segment.tally.count > 0 ? length + Space::Xxs : 0;
        }
    }
    return marks;
}

void StackedBars::paintFrame(QPainter *painter) const
{
    for (qsizetype row = 0; row < m_bars.size(); ++row) {
        const QRect line(0, int(row) * lineHeight, width(), lineHeight);
        paintBox(painter, trackRect(row), Theme::color(ColorRole::Sunken), {}, 3);
        paintText(painter, line, m_bars[row].name);
        paintText(painter, line, m_bars[row].totalText, TextRole::Strong, {}, Qt::AlignRight);
    }
    paintLegend(painter, m_legend, colors());
}

TurnChart::TurnChart()
    : StackedBars(Tr::tr("Whose turn"), Tr::tr("The open pull requests by who must act next, and by their age."),
                  Tr::tr("No open pull request matches the query."))
{}

void TurnChart::setTable(const TallyTable &table)
{
    QList<Bar> bars;
    for (const TallyRow &row : table.rows) {
        Bar &bar = bars.emplace_back(Bar{row.name, row.total, QLocale().toString(row.total.count)});
        for (const Tally &cell : row.cells)
            bar.segments.append({cell, cell.count, QLocale().toString(cell.count)});
    }
    setBars(bars, table.columns);
}

QList<QColor> TurnChart::colors() const
{
    return {heat(0.15), heat(0.4), heat(0.7), heat(1)};
}

DivisionChart::DivisionChart()
    : StackedBars(Tr::tr("Where the time goes"), Tr::tr("The average time to merge, divided by who was awaited."),
                  Tr::tr("No merged pull request to measure."))
{}

void DivisionChart::setDivisions(const TimeDivision &current, const TimeDivision &previous)
{
    const auto hasUnknown = [](const TimeDivision &division) { return division.parts.last().pulls.count > 0; };
    const qsizetype count = current.parts.size() - (hasUnknown(current) || hasUnknown(previous) ? 0 : 1);
    const auto barOf = [count](const QString &name, const TimeDivision &division) {
        Bar bar{name, division.pulls, division.pulls.count > 0 ? durationText(division.meanSeconds()) : u"–"_s};
        for (const TimeDivision::Part &part : division.parts.first(count)) {
            const QString time = durationText(part.meanSeconds);
            bar.segments.append({part.pulls, part.meanSeconds, time,
                                 Tr::tr("%1 on average, %2% of the time").arg(time).arg(division.percentOf(part))});
        }
        return bar;
    };
    QStringList legend;
    for (const TimeDivision::Part &part : current.parts.first(count))
        legend.append(partyText(part.who));
    setBars({barOf(Tr::tr("This period"), current), barOf(Tr::tr("Period before"), previous)}, legend);
}

QList<QColor> DivisionChart::colors() const
{
    const auto soft = [](int series) {
        return mixColors(Theme::color(ColorRole::Surface), Theme::series(series), 0.5);
    };
    return {soft(1), soft(0), soft(2), soft(3), Theme::color(ColorRole::BorderStrong)};
}

} // namespace prdesk
