#include "ci/benchmarkview.h"

#include "ci/benchmarkdelegate.h"
#include "ci/cilook.h"
#include "domain/prose.h"
#include "domain/tr.h"
#include "items/ci/benchmarkmodel.h"
#include "kit/controls.h"
#include "kit/desktop.h"
#include "kit/labels.h"
#include "rules/ci/benchmarktable.h"
#include "rules/ci/wording.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QSortFilterProxyModel>
#include <QTreeView>

#include <algorithm>

namespace prdesk {

BenchmarkView::BenchmarkView(QWidget *parent)
    : QWidget(parent),
      m_model(new BenchmarkModel(this)),
      m_proxy(new QSortFilterProxyModel(this)),
      m_delegate(new BenchmarkDelegate(*m_model, this)),
      m_table(new QTreeView),
      m_icon(new IconLabel),
      m_headline(new TextLabel({}, TextRole::Heading, TextLabel::Overflow::Elide)),
      m_legend(new TextLabel({}, TextRole::Small, TextLabel::Overflow::Elide)),
      m_name(new TextLabel({}, TextRole::Strong, TextLabel::Overflow::Elide)),
      m_evidence(new TextLabel({}, TextRole::Muted, TextLabel::Overflow::Wrap)),
      m_side(new QWidget),
      m_split(new QBoxLayout(QBoxLayout::TopToBottom))
{
    m_headline->setObjectName(u"benchmarksHeadline"_s);
    m_evidence->setObjectName(u"benchmarkEvidence"_s);
    dressTable();
    setFocusProxy(m_table);

    QLineEdit *filter = makeSearchBox(Tr::tr("Filter benchmarks"));
    filter->setMaximumWidth(180);
    connect(filter, &QLineEdit::textChanged, m_proxy, &QSortFilterProxyModel::setFilterFixedString);
    QPushButton *copy = makeButton(Tr::tr("Copy as Markdown"), ButtonLook::Normal, u"copy"_s);
    connect(copy, &QPushButton::clicked, this, &BenchmarkView::copyAsMarkdown);
    QHBoxLayout *top = makeRow(nullptr);
    top->addWidget(m_icon);
    top->addWidget(m_headline, 1);
    top->addWidget(filter);
    top->addWidget(copy);

    QVBoxLayout *side = makeColumn(m_side, 0, Space::Xxs);
    side->addWidget(m_name);
    side->addWidget(m_evidence);
    QVBoxLayout *table = makeColumn(nullptr, 0, Space::Xs);
    table->addWidget(m_table, 1);
    table->addWidget(m_legend);
    m_split->setSpacing(Space::Xl);
    m_split->addLayout(table, 1);
    m_split->addWidget(m_side);

    QVBoxLayout *column = makeColumn(this);
    column->setContentsMargins(Space::Xl, Space::L, Space::Xl, Space::L);
    column->addLayout(top);
    column->addLayout(m_split, 1);
}

void BenchmarkView::dressTable()
{
    m_proxy->setSourceModel(m_model);
    m_proxy->setSortRole(BenchmarkModel::SortRole);
    m_proxy->setFilterCaseSensitivity(Qt::CaseInsensitive);
    dressTree(m_table);
    m_table->setAccessibleName(Tr::tr("Benchmarks"));
    m_table->setModel(m_proxy);
    m_table->setItemDelegate(m_delegate);
    m_table->setTextElideMode(Qt::ElideMiddle);
    m_table->setSortingEnabled(true);
    m_table->sortByColumn(BenchmarkModel::VerdictColumn, Qt::AscendingOrder);

    QHeaderView *header = m_table->header();
    header->setStretchLastSection(false);
    header->setSortIndicatorShown(false);
    connect(header, &QHeaderView::sectionClicked, header, [header] { header->setSortIndicatorShown(true); });
    header->setSectionResizeMode(BenchmarkModel::NameColumn, QHeaderView::Stretch);
    const int figure = fontMetrics().horizontalAdvance(u"+888.8 ms"_s) + Space::Xl;
    for (int column = BenchmarkModel::ChangeColumn; column <= BenchmarkModel::SpreadColumn; ++column)
        header->resizeSection(column, std::max(figure, header->sectionSizeHint(column) - IconSize));
    header->resizeSection(BenchmarkModel::VerdictColumn,
                          pillSize(benchmarkPill(BenchmarkVerdict::Unknown)).width() + Space::Xl);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &BenchmarkView::showCurrent);
}

void BenchmarkView::setBenchmarks(const QList<JudgedBenchmark> &benchmarks, double bandPct)
{
    m_model->setBenchmarks(benchmarks);
    m_delegate->rescale(bandPct);
    arrange();
    m_headline->setText(benchmarksHeadline(benchmarks));
    const Pill worst = benchmarkPill(m_model->benchmarks().value(0).comparison.verdict);
    m_icon->setIcon(worst.icon, worst.tone);
    m_legend->setText(Tr::tr("The shaded band is ±%1 %. Whiskers show the spread of the repetitions.")
                          .arg(QLocale().toString(bandPct)));
    if (m_table->currentIndex().isValid() || m_proxy->rowCount() == 0)
        showCurrent();
    else
        m_table->setCurrentIndex(m_proxy->index(0, 0));
}

const JudgedBenchmark *BenchmarkView::current() const
{
    const QModelIndex index = m_proxy->mapToSource(m_table->currentIndex());
    return index.isValid() ? &m_model->benchmarks().at(index.row()) : nullptr;
}

void BenchmarkView::setDetailWidget(QWidget *widget)
{
    m_hasDetail = true;
    m_side->layout()->addWidget(widget);
    widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    arrange();
}

void BenchmarkView::resizeEvent(QResizeEvent *event)
{
    QWidget::resizeEvent(event);
    arrange();
}

void BenchmarkView::arrange()
{
    constexpr int sideWidth = 320;
    constexpr int detailHeight = 260;
    const bool beside = m_hasDetail && width() >= 900 && height() < 2 * detailHeight;
    m_split->setDirection(beside ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_side->setMinimumWidth(beside ? sideWidth : 0);
    m_side->setMaximumSize(beside ? sideWidth : QWIDGETSIZE_MAX,
                           beside || !m_hasDetail ? QWIDGETSIZE_MAX : detailHeight);
    m_side->layout()->setContentsMargins(0, beside ? Space::S : 0, 0, 0);
    m_split->setStretchFactor(m_side, m_hasDetail && !beside ? 1 : 0);

    fitColumns(width() - 2 * Space::Xl - (beside ? sideWidth + Space::Xl : 0));
}

/// Names matter most, so the figures give way to them, and the bars take some of what is left.
void BenchmarkView::fitColumns(int tableWidth)
{
    constexpr int leastBar = 130;
    constexpr int mostBar = 340;
    constexpr int mostName = 360;
    constexpr int measuredRows = 200;
    int name = 0;
    for (int row = 0; row < std::min(measuredRows, m_model->rowCount()); ++row)
        name = std::max(
            name, fontMetrics().horizontalAdvance(m_model->index(row, BenchmarkModel::NameColumn).data().toString()));
    int spare = tableWidth - std::min(name, mostName) - 2 * Space::Xl - leastBar
                - m_table->columnWidth(BenchmarkModel::ChangeColumn)
                - m_table->columnWidth(BenchmarkModel::VerdictColumn);
    bool fits = true;
    for (const int column : {BenchmarkModel::ValueColumn, BenchmarkModel::BaseColumn, BenchmarkModel::SpreadColumn}) {
        m_table->showColumn(column);
        fits = fits && m_table->columnWidth(column) <= spare;
        m_table->setColumnHidden(column, !fits);
        spare -= m_table->columnWidth(column);
    }
    m_table->setColumnWidth(BenchmarkModel::BarColumn, std::clamp(leastBar + spare, leastBar, mostBar));
}

void BenchmarkView::showCurrent()
{
    const JudgedBenchmark *benchmark = current();
    m_name->setText(benchmark ? benchmark->comparison.head.name : QString());
    QString evidence;
    if (benchmark) {
        // The table leaves these figures out where it is narrow.
        const Comparison &comparison = benchmark->comparison;
        const BenchmarkResult &head = comparison.head;
        if (comparison.base && head.value) {
            evidence =
                Tr::tr("From %1 to %2.")
                    .arg(benchmarkValueText(comparison.base, head.unit), benchmarkValueText(head.value, head.unit));
        }
        evidence = joinSentences({evidence, comparison.evidence});
    }
    m_evidence->setText(evidence);
    emit currentChanged();
}

void BenchmarkView::copyAsMarkdown() const
{
    QList<JudgedBenchmark> shown;
    for (int row = 0; row < m_proxy->rowCount(); ++row)
        shown.append(m_model->benchmarks().at(m_proxy->mapToSource(m_proxy->index(row, 0)).row()));
    copyToClipboard(benchmarksMarkdown(shown));
}

} // namespace prdesk
