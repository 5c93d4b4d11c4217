#include "ci/benchmarkdelegate.h"

#include "ci/cilook.h"
#include "domain/tr.h"
#include "items/ci/benchmarkmodel.h"
#include "kit/icons.h"
#include "kit/shapes.h"
#include "rules/ci/benchmarktable.h"

#include <QAbstractProxyModel>

#include <algorithm>
#include <cmath>

namespace prdesk {

BenchmarkDelegate::BenchmarkDelegate(const BenchmarkModel &model, QObject *parent)
    : QStyledItemDelegate(parent), m_model(model)
{}

void BenchmarkDelegate::rescale(double bandPct)
{
    // Past this, one outlier would flatten every other bar.
    constexpr double furthest = 100;
    m_bandPct = bandPct;
    m_reachPct = std::max(3 * bandPct, 1.0);
    for (const JudgedBenchmark &benchmark : m_model.benchmarks())
        m_reachPct =
            std::max(m_reachPct, std::min(furthest, 1.15 * std::abs(lossPct(benchmark.comparison).value_or(0))));
}

void BenchmarkDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const int row = qobject_cast<const QAbstractProxyModel *>(index.model())->mapToSource(index).row();
    if (index.column() != BenchmarkModel::VerdictColumn)
        QStyledItemDelegate::paint(painter, option, index);
    else
        option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);

    if (index.column() == BenchmarkModel::BarColumn) {
        paintBar(painter, option.rect, row);
    } else if (index.column() == BenchmarkModel::VerdictColumn) {
        paintPill(painter, option.rect.adjusted(Space::M, 0, 0, 0),
                  benchmarkPill(m_model.benchmarks().at(row).comparison.verdict));
    }
}

void BenchmarkDelegate::paintBar(QPainter *painter, const QRect &cell, int row) const
{
    constexpr int thickness = 12;
    const int middle = cell.center().x();
    const int y = cell.center().y() + 1;
    const auto xOf = [&](double percent) {
        return middle + qRound(std::clamp(percent / m_reachPct, -1.0, 1.0) * (cell.width() / 2.0 - Space::M));
    };
    painter->fillRect(QRect(QPoint(xOf(-m_bandPct), cell.top()), QPoint(xOf(m_bandPct), cell.bottom())), bandColor());
    painter->fillRect(middle, cell.top(), 1, cell.height(), Theme::color(ColorRole::TextFaint));

    const Comparison &comparison = m_model.benchmarks().at(row).comparison;
    const std::optional<double> loss = lossPct(comparison);
    if (!loss)
        return;
    const QColor color =
        mixColors(Theme::color(ColorRole::Surface), Theme::color(benchmarkPill(comparison.verdict).tone), 0.8);
    const int end = xOf(*loss);
    paintBox(painter, {std::min(middle, end), y - thickness / 2, std::abs(end - middle) + 1, thickness}, color, {}, 2);
    if (std::abs(*loss) > m_reachPct) {
        paintIcon(painter, {end - (*loss > 0 ? thickness : 0), y - thickness / 2, thickness, thickness},
                  *loss > 0 ? u"chevron-right"_s : u"chevron-left"_s, Theme::color(ColorRole::Surface), thickness);
    } else if (const std::optional<double> spread = spreadPct(comparison.head)) {
        const double reach = *spread * std::abs(1 + comparison.changePct.value_or(0) / 100);
        const int left = xOf(*loss - reach);
        const int right = xOf(*loss + reach);
        const QColor ink = Theme::color(ColorRole::Text);
        painter->fillRect(left, y, right - left, 1, ink);
        painter->fillRect(left, y - 3, 1, 7, ink);
        painter->fillRect(right, y - 3, 1, 7, ink);
    }
}

} // namespace prdesk
