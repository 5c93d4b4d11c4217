#include "dashboard/barcharts.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "kit/labels.h"
#include "kit/shapes.h"

namespace prdesk {
namespace {

constexpr int turnRowHeight = 48;
constexpr int turnNameHeight = 20;
constexpr int turnBarHeight = 20;
constexpr int reviewerRowHeight = 24;
constexpr int waitColumnWidth = 64;
constexpr int countWidth = 36;
constexpr qint64 longWaitSeconds = 7 * 24 * 3600;

} // namespace

TurnChart::TurnChart(const QString &name) : Chart(name, Tr::tr("No open pull request matches the query.")) {}

void TurnChart::setTable(const TallyTable &table)
{
    m_table = table;
    renew(static_cast<int>(table.rows.size()) * turnRowHeight + legendHeight);
}

QRect TurnChart::rowRect(qsizetype row) const
{
    return {0, static_cast<int>(row) * turnRowHeight, width(), turnRowHeight};
}

QList<QColor> TurnChart::colors() const
{
    return {heat(0.15), heat(0.4), heat(0.7), heat(1)};
}

QList<Chart::Mark> TurnChart::layOutMarks() const
{
    QList<Mark> marks;
    const QList<QColor> fills = colors();
    const int largest = std::max(1, m_table.largestTotal());
    // Room is set aside for the gaps, and for widening slivers until they can be clicked.
    const int room = width() - static_cast<int>(fills.size()) * (Space::Xxs + Space::Xs);
    for (qsizetype row = 0; row < m_table.rows.size(); ++row) {
        const TallyRow &line = m_table.rows[row];
        const int top = rowRect(row).top();
        marks.append({{0, top, width(), turnNameHeight}, line.total, line.name});
        int x = 0;
        for (qsizetype age = 0; age < line.cells.size(); ++age) {
            const Tally &cell = line.cells[age];
            const int length = std::max(Space::Xs, room * cell.count / largest);
            marks.append({{x, top + turnNameHeight + 1, length, turnBarHeight},
                          cell,
                          line.name + u" · "_s + m_table.columns[age],
                          fills[age],
                          QLocale().toString(cell.count)});
            x += cell.count > 0 ? length + Space::Xxs : 0;
        }
    }
    return marks;
}

void TurnChart::paintFrame(QPainter *painter) const
{
    for (qsizetype row = 0; row < m_table.rows.size(); ++row) {
        const TallyRow &line = m_table.rows[row];
        paintBox(painter, {0, rowRect(row).top() + turnNameHeight + 1, width(), turnBarHeight},
                 Theme::color(ColorRole::Sunken), {}, 3);
        QRect name(0, rowRect(row).top(), width(), turnNameHeight);
        name.setLeft(paintText(painter, name, line.name) + Space::M);
        paintText(painter, name, QLocale().toString(line.total.count), TextRole::Strong);
    }
    paintLegend(painter, m_table.columns, colors());
}

ReviewerChart::ReviewerChart(const QString &name) : Chart(name, Tr::tr("Nothing waits on a reviewer.")) {}

void ReviewerChart::setLoads(const QList<ReviewerLoad> &loads)
{
    m_loads = loads;
    QStringList names;
    for (const ReviewerLoad &load : loads)
        names.append(load.name);
    m_nameWidth = widestText(names, TextRole::Body) + Space::L;
    renew(static_cast<int>(loads.size() + 1) * reviewerRowHeight);
}

/// Row -1 is the header.
QRect ReviewerChart::rowRect(qsizetype row) const
{
    return {0, static_cast<int>(row + 1) * reviewerRowHeight, width(), reviewerRowHeight};
}

QRect ReviewerChart::barRect(qsizetype row) const
{
    const int left = std::min(m_nameWidth, width() / 3);
    const int room = width() - left - countWidth - 2 * waitColumnWidth;
    const int length = std::max(Space::Xs, room * m_loads[row].waiting.count / m_loads.first().waiting.count);
    return {left, rowRect(row).top() + Space::S, length, reviewerRowHeight - 2 * Space::S};
}

QList<Chart::Mark> ReviewerChart::layOutMarks() const
{
    QList<Mark> marks;
    for (qsizetype row = 0; row < m_loads.size(); ++row)
        marks.append({rowRect(row), m_loads[row].waiting, m_loads[row].name});
    return marks;
}

void ReviewerChart::paintFrame(QPainter *painter) const
{
    const auto waitRect = [this](qsizetype row, int column) {
        return QRect(width() - (2 - column) * waitColumnWidth, rowRect(row).top(), waitColumnWidth, reviewerRowHeight);
    };
    paintText(painter, waitRect(-1, 0), Tr::tr("Median"), TextRole::Small, {}, Qt::AlignRight);
    paintText(painter, waitRect(-1, 1), Tr::tr("Longest"), TextRole::Small, {}, Qt::AlignRight);
    paintText(painter, rowRect(-1).adjusted(barRect(0).left(), 0, -2 * waitColumnWidth, 0), Tr::tr("Waiting"),
              TextRole::Small);
    for (qsizetype row = 0; row < m_loads.size(); ++row) {
        const ReviewerLoad &load = m_loads[row];
        const QRect line = rowRect(row);
        const QRect bar = barRect(row);
        paintText(painter, {0, line.top(), bar.left() - Space::M, line.height()}, load.name);
        paintBox(painter, bar, heat(0.65), {}, 3);
        paintText(painter, {bar.right() + Space::S, line.top(), countWidth, line.height()},
                  QLocale().toString(load.waiting.count), TextRole::Strong);
        paintText(painter, waitRect(row, 0), shortSpan(load.medianSeconds), TextRole::Body,
                  load.medianSeconds >= longWaitSeconds ? Theme::color(Tone::Warning) : QColor(), Qt::AlignRight);
        paintText(painter, waitRect(row, 1), shortSpan(load.longestSeconds), TextRole::Muted, {}, Qt::AlignRight);
    }
}

} // namespace prdesk
