#include "dashboard/weekchart.h"

#include "domain/tr.h"
#include "kit/labels.h"

#include <QPainter>

namespace prdesk {
namespace {

constexpr int weekChartHeight = 200;
constexpr int weekAxisWidth = 38;
constexpr int weekGridSteps = 4;
constexpr int thinnestMark = 2;

} // namespace

WeekChart::WeekChart(const QString &name, const QString &meaning, Form form, QList<Tone> tones)
    : Chart(name, meaning, Tr::tr("No pull request matches the query.")), m_form(form), m_tones(std::move(tones))
{}

void WeekChart::setTable(const QList<QDate> &weeks, const TallyTable &table)
{
    m_weeks = weeks;
    m_table = table;
    renew(weekChartHeight);
}

QRect WeekChart::plot() const
{
    return rect().adjusted(weekAxisWidth, Space::M, 0, -weekAxisHeight - legendHeight);
}

QRect WeekChart::weekRect(qsizetype week) const
{
    const QRect area = plot();
    const int pitch = area.width() / static_cast<int>(m_weeks.size());
    const int gap = std::max(Space::Xxs, pitch / 4);
    return {area.left() + static_cast<int>(week * area.width() / m_weeks.size()) + gap / 2, area.top(), pitch - gap,
            area.height()};
}

int WeekChart::ceiling() const
{
    if (m_form == Form::Shares)
        return 100;
    const int largest = m_table.largestCell();
    for (int power = 1;; power *= 10) {
        for (const int step : {1, 2, 3, 4, 5, 6, 8, 10, 15}) {
            if (step * power * weekGridSteps >= largest)
                return step * power * weekGridSteps;
        }
    }
}

QList<QColor> WeekChart::colors() const
{
    // The usual case is the quiet one, so that the exceptions stand out.
    QList<QColor> colors;
    for (const Tone tone : m_tones)
        colors.append(mixColors(Theme::color(ColorRole::Surface), Theme::color(tone), colors.isEmpty() ? 0.4 : 0.9));
    return colors;
}

QList<Chart::Mark> WeekChart::layOutMarks() const
{
    QList<Mark> marks;
    const QList<QColor> fills = colors();
    const int top = ceiling();
    for (qsizetype week = 0; week < m_table.rows.size(); ++week) {
        const TallyRow &row = m_table.rows[week];
        const QRect slot = weekRect(week);
        const int floor = slot.bottom() + 1;
        int below = 0;
        for (qsizetype series = 0; series < row.cells.size(); ++series) {
            const Tally &cell = row.cells[series];
            Mark mark{slot, cell, row.name + u" · "_s + m_table.columns[series], fills[series]};
            if (m_form == Form::Counts) {
                const int width = slot.width() / static_cast<int>(row.cells.size());
                const int height = std::max(thinnestMark, slot.height() * cell.count / top);
                mark.rect = {slot.left() + static_cast<int>(series) * width, floor - height,
                             std::max(thinnestMark, width - 1), height};
            } else if (cell.count > 0) {
                const int start = slot.height() * below / row.total.count;
                below += cell.count;
                const int end = slot.height() * below / row.total.count;
                mark.rect = {slot.left(), floor - end, slot.width(),
                             std::max(thinnestMark, end - start - (start > 0 ? 1 : 0))};
                mark.name += u" · %1%"_s.arg(qRound(100.0 * cell.count / row.total.count));
            }
            marks.append(mark);
        }
    }
    return marks;
}

void WeekChart::paintFrame(QPainter *painter) const
{
    const QRect area = plot();
    for (int step = 0; step <= weekGridSteps; ++step) {
        const int y = area.bottom() + 1 - step * area.height() / weekGridSteps;
        const QString value = QLocale().toString(step * ceiling() / weekGridSteps);
        painter->fillRect(area.left(), y, area.width(), 1,
                          Theme::color(step == 0 ? ColorRole::BorderStrong : ColorRole::Border));
        paintText(painter, {0, y - Space::M, weekAxisWidth - Space::Xs, Space::Xl},
                  m_form == Form::Shares ? value + u'%' : value, TextRole::Small, {}, Qt::AlignRight);
    }
    paintWeekAxis(painter, m_weeks, area);
    paintLegend(painter, m_table.columns, colors());
}

} // namespace prdesk
