#include "dashboard/heatmap.h"

#include "domain/tr.h"
#include "items/classnames.h"
#include "kit/labels.h"
#include "kit/shapes.h"

#include <cmath>

namespace prdesk {
namespace {

constexpr int heatHeaderHeight = 36;
constexpr int heatRowHeight = 26;
constexpr int heatTotalWidth = 52;
constexpr int usualHeatCell = 64;
constexpr int widestHeatCell = 140;
/// Any hotter, and a cell's count would need another ink than its neighbours'.
constexpr double hottestCell = 0.55;

/// 0 for a single word. Chinese has no spaces, and breaks anywhere.
qsizetype secondLineStart(const QString &name)
{
    const qsizetype middle = (name.size() + 1) / 2;
    const bool chinese = middle < name.size() && name[middle].script() == QChar::Script_Han;
    return chinese ? middle : name.lastIndexOf(u' ') + 1;
}

} // namespace

HeatMap::HeatMap()
    : Chart(Tr::tr("Categories and types"), Tr::tr("How many pull requests have each category and type."),
            Tr::tr("No pull request matches the query."))
{}

void HeatMap::setTable(const TallyTable &table, const Taxonomy &taxonomy)
{
    m_table = table;
    QStringList names;
    for (TallyRow &row : m_table.rows) {
        row.name = shownClass(taxonomy, Facet::Category, row.name);
        names.append(row.name);
    }
    m_edges = {0};
    for (QString &column : m_table.columns) {
        column = shownClass(taxonomy, Facet::Type, column);
        const qsizetype split = secondLineStart(column);
        const int needed = widestText({column.left(split), column.mid(split)}, TextRole::Small) + Space::M;
        m_edges.append(m_edges.last() + std::clamp(needed, usualHeatCell, widestHeatCell));
    }
    m_nameWidth = widestText(names, TextRole::Body) + Space::Xl;
    renew(heatHeaderHeight + static_cast<int>(table.rows.size()) * heatRowHeight);
}

QRect HeatMap::cellRect(qsizetype row, qsizetype column) const
{
    const int names = std::min(m_nameWidth, width() / 4);
    const qsizetype columns = m_table.columns.size();
    const int cells = std::min<int>(width() - names - heatTotalWidth, columns * widestHeatCell);
    const auto edge = [&](qsizetype index) {
        return index < 0         ? 0
               : index > columns ? names + cells + heatTotalWidth
                                 : names + m_edges[index] * cells / std::max(1, m_edges.last());
    };
    return {edge(column), heatHeaderHeight + static_cast<int>(row) * heatRowHeight,
            edge(column + 1) - edge(column) - Space::Xxs, heatRowHeight - Space::Xxs};
}

QList<Chart::Mark> HeatMap::layOutMarks() const
{
    QList<Mark> marks;
    const double largest = std::max(1, m_table.largestCell());
    for (qsizetype row = 0; row < m_table.rows.size(); ++row) {
        const TallyRow &line = m_table.rows[row];
        marks.append({cellRect(row, -1), line.total, line.name});
        for (qsizetype column = 0; column < line.cells.size(); ++column) {
            const Tally &cell = line.cells[column];
            // By the root, or one busy cell would leave all others pale.
            marks.append({cellRect(row, column), cell, line.name + u" · "_s + m_table.columns[column],
                          heat(std::sqrt(cell.count / (largest + 1)) * hottestCell), QLocale().toString(cell.count)});
        }
        marks.append({cellRect(row, line.cells.size()), line.total, line.name});
    }
    return marks;
}

void HeatMap::paintFrame(QPainter *painter) const
{
    const qsizetype columns = m_table.columns.size();
    const QFontMetrics metrics(Theme::font(TextRole::Small));
    for (qsizetype column = 0; column <= columns; ++column) {
        const QString name = m_table.columns.value(column, Tr::tr("Total"));
        const QRect cell = cellRect(0, column);
        const QRect line(cell.left(), cell.top() - Space::Xs - metrics.height(), cell.width(), metrics.height());
        const qsizetype split = metrics.horizontalAdvance(name) > cell.width() ? secondLineStart(name) : 0;
        const Qt::Alignment alignment = column == columns ? Qt::AlignRight : Qt::AlignHCenter;
        if (split > 0)
            paintText(painter, line.translated(0, -line.height()), name.left(split).trimmed(), TextRole::Small, {},
                      alignment);
        paintText(painter, line, name.mid(split), TextRole::Small, {}, alignment);
    }
    for (qsizetype row = 0; row < m_table.rows.size(); ++row) {
        const TallyRow &line = m_table.rows[row];
        paintText(painter, cellRect(row, -1), line.name);
        paintText(painter, cellRect(row, columns), QLocale().toString(line.total.count), TextRole::Strong, {},
                  Qt::AlignRight);
        for (qsizetype column = 0; column < columns; ++column)
            paintBox(painter, cellRect(row, column), Theme::color(ColorRole::Sunken), {}, 3);
    }
}

} // namespace prdesk
