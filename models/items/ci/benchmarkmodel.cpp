#include "items/ci/benchmarkmodel.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "rules/ci/benchmarktable.h"
#include "rules/ci/wording.h"

#include <algorithm>
#include <limits>

namespace prdesk {

namespace {

QVariant benchmarkAlignment(int column)
{
    const bool figure = column >= BenchmarkModel::ChangeColumn && column <= BenchmarkModel::SpreadColumn;
    const Qt::Alignment side = figure                                ? Qt::AlignRight
                               : column == BenchmarkModel::BarColumn ? Qt::AlignHCenter
                                                                     : Qt::AlignLeft;
    return (side | Qt::AlignVCenter).toInt();
}

} // namespace

void BenchmarkModel::setBenchmarks(const QList<JudgedBenchmark> &benchmarks)
{
    const auto identity = [](const JudgedBenchmark &one) {
        return std::tie(one.jobId, one.comparison.head.name, one.comparison.head.metric);
    };
    const QList<JudgedBenchmark> sorted = worstFirst(benchmarks);
    if (std::ranges::equal(sorted, std::as_const(m_benchmarks), {}, identity, identity)) {
        m_benchmarks = sorted;
        if (!sorted.isEmpty())
            emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
        return;
    }
    beginResetModel();
    m_benchmarks = sorted;
    m_nameCounts.clear();
    m_severalJobs = false;
    for (const JudgedBenchmark &benchmark : sorted) {
        ++m_nameCounts[benchmark.comparison.head.name];
        m_severalJobs |= benchmark.jobId != sorted.first().jobId;
    }
    endResetModel();
}

int BenchmarkModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_benchmarks.size());
}

int BenchmarkModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant BenchmarkModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const JudgedBenchmark &benchmark = m_benchmarks.at(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return inertLine(text(benchmark, index.column()));
    case Qt::AccessibleDescriptionRole:
        return benchmark.comparison.evidence;
    case Qt::TextAlignmentRole:
        return benchmarkAlignment(index.column());
    case SortRole:
        return sortKey(index);
    default:
        return {};
    }
}

QVariant BenchmarkModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole)
        return benchmarkAlignment(section);
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    const QStringList titles{Tr::tr("Benchmark"), Tr::tr("← better · worse →"), Tr::tr("Change"),
                             Tr::tr("Base"),      Tr::tr("New value"),          Tr::tr("Spread"),
                             Tr::tr("Verdict")};
    return titles.value(section);
}

QString BenchmarkModel::text(const JudgedBenchmark &benchmark, int column) const
{
    const Comparison &comparison = benchmark.comparison;
    const BenchmarkResult &head = comparison.head;
    switch (column) {
    case NameColumn: {
        QStringList parts{head.name};
        if (m_nameCounts.value(head.name) > 1)
            parts << head.metric << (m_severalJobs ? benchmark.job : QString());
        parts.removeAll(QString());
        return parts.join(u" · ");
    }
    case ChangeColumn:
        return changeText(comparison.changePct);
    case BaseColumn:
        return benchmarkValueText(comparison.base, head.unit);
    case ValueColumn:
        return benchmarkValueText(head.value, head.unit);
    case SpreadColumn: {
        const std::optional<double> spread = spreadPct(head);
        return spread ? u"±%1 %"_s.arg(QLocale().toString(*spread, 'f', 1)) : u"–"_s;
    }
    case VerdictColumn:
        return benchmarkVerdictLabel(comparison.verdict);
    default:
        return {};
    }
}

QVariant BenchmarkModel::sortKey(const QModelIndex &index) const
{
    constexpr double unknown = std::numeric_limits<double>::lowest();
    const Comparison &comparison = m_benchmarks.at(index.row()).comparison;
    switch (index.column()) {
    case NameColumn:
        return comparison.head.name;
    case BarColumn:
        return lossPct(comparison).value_or(unknown);
    case ChangeColumn:
        return comparison.changePct.value_or(unknown);
    case BaseColumn:
        return comparison.base.value_or(unknown);
    case ValueColumn:
        return comparison.head.value.value_or(unknown);
    case SpreadColumn:
        return spreadPct(comparison.head).value_or(unknown);
    default:
        return index.row();
    }
}

} // namespace prdesk
