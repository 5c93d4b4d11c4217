#include "ci/operatorgridview.h"

#include "ci/cilook.h"
#include "domain/text.h"
#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/icons.h"
#include "kit/labels.h"
#include "kit/shapes.h"

#include <QHeaderView>
#include <QShortcut>
#include <QStyledItemDelegate>
#include <QTreeWidget>

#include <algorithm>

namespace prdesk {

namespace {

constexpr int GridRowHeight = 28;
constexpr int GridCellWidth = 52;
constexpr qsizetype FewestGridRows = 8;

QString cellSentence(const GridCell &cell, bool complete)
{
    const auto ofAll = [&](const QString &form) {
        return form.arg(QLocale().toString(cell.worstCount), QLocale().toString(cell.tests));
    };
    switch (cell.worst) {
    case TestMark::None:
        return complete ? Tr::tr("No test ran") : Tr::tr("No results yet");
    case TestMark::Skipped:
        return ofAll(Tr::tr("Skipped: %1 of %2"));
    case TestMark::Passed:
        return ofAll(Tr::tr("Passed: %1 of %2"));
    case TestMark::Flaky:
        return ofAll(Tr::tr("Flaky: %1 of %2"));
    case TestMark::FailsElsewhere:
        return ofAll(Tr::tr("Failing here and elsewhere: %1 of %2"));
    case TestMark::Unexplained:
        return ofAll(Tr::tr("Failing, of unknown origin: %1 of %2"));
    case TestMark::NewFailure:
        break;
    }
    return ofAll(Tr::tr("Newly failing: %1 of %2"));
}

/// Names the marks of trouble that the grid holds.
QList<Pill> gridLegend(const OperatorGrid &grid)
{
    const QList<std::pair<TestMark, QString>> names{{TestMark::NewFailure, Tr::tr("New")},
                                                    {TestMark::Unexplained, Tr::tr("Unknown origin")},
                                                    {TestMark::FailsElsewhere, Tr::tr("Fails elsewhere too")},
                                                    {TestMark::Flaky, Tr::tr("Flaky")}};
    QList<Pill> legend;
    for (const auto &name : names) {
        const auto hasMark = [&](const GridRow &row) {
            return std::ranges::count(row.cells, name.first, &GridCell::worst) > 0;
        };
        if (std::ranges::any_of(grid.rows, hasMark))
            legend << markPill(name.first, name.second);
    }
    return legend;
}

class GridDelegate : public QStyledItemDelegate
{
public:
    GridDelegate(const OperatorGrid &grid, const QList<GridLine> &lines, QObject *parent)
        : QStyledItemDelegate(parent), m_grid(grid), m_lines(lines)
    {}

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override
    {
        return {GridCellWidth, GridRowHeight};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const GridLine &line = m_lines.at(index.row());
        const QRect box = option.rect.adjusted(Space::Xxs, Space::Xxs, -Space::Xxs, -Space::Xxs);
        if (index.column() > 0)
            paintCell(painter, box, line.cells.at(index.column() - 1));
        else if (line.dtype.isEmpty())
            paintName(painter, box, m_grid.rows.at(line.row), line.unfolded);
        else
            paintText(painter, box.adjusted(Space::Xxl, 0, 0, 0), line.dtype, TextRole::Muted);
        if (option.state.testFlag(QStyle::State_HasFocus))
            paintBox(painter, box, {}, Theme::color(Tone::Accent), CornerRadius - 1);
    }

private:
    void paintName(QPainter *painter, QRect area, const GridRow &row, bool unfolded) const
    {
        area.setLeft(area.left() + Space::S);
        if (!row.dtypes.isEmpty()) {
            paintIcon(painter, {area.right() - IconSize, area.top(), IconSize, area.height()},
                      unfolded ? u"chevron-up"_s : u"chevron-down"_s, Theme::color(ColorRole::TextMuted));
            area.setRight(area.right() - IconSize);
        }
        QList<Pill> pills;
        if (row.touched && row.isUntested() && m_grid.complete)
            pills.append({.text = Tr::tr("No test ran"), .tone = Tone::Warning, .icon = u"warning"_s});
        else if (row.touched)
            pills.append({.text = Tr::tr("Changed"), .tone = Tone::Accent});
        const int reserved = std::min(pillsWidth(pills) + Space::S, area.width() / 2);
        const int used = paintText(painter, area.adjusted(0, 0, -reserved, 0), row.name,
                                   row.touched ? TextRole::Strong : TextRole::Body);
        paintPills(painter, area.adjusted(used + Space::S, 0, 0, 0), pills);
    }

    static void paintCell(QPainter *painter, const QRect &box, const GridCell &cell)
    {
        if (cell.worst == TestMark::None) {
            paintText(painter, box, u"–"_s, TextRole::Body, Theme::color(ColorRole::TextFaint), Qt::AlignHCenter);
            return;
        }
        const Pill look = markPill(cell.worst, {});
        const QColor ink = Theme::color(look.tone);
        const bool trouble = cell.worst > TestMark::Passed;
        paintBox(painter, box, Theme::fill(look.tone),
                 trouble ? mixColors(Theme::fill(look.tone), ink, 0.45) : QColor(), CornerRadius - 1);
        if (!trouble || cell.worstCount == 1) {
            paintIcon(painter, box, look.icon, ink);
            return;
        }
        const int half = box.width() / 2;
        paintIcon(painter, box.adjusted(half - IconSize - Space::Xxs, 0, -half - Space::Xxs, 0), look.icon, ink);
        paintText(painter, box.adjusted(half + Space::Xxs, 0, 0, 0), QString::number(cell.worstCount),
                  TextRole::Caption, ink);
    }

    const OperatorGrid &m_grid;
    const QList<GridLine> &m_lines;
};

} // namespace

OperatorGridView::OperatorGridView(QWidget *parent)
    : QWidget(parent), m_table(new QTreeWidget), m_legend(new PillRow), m_showAll(makeButton({}, ButtonLook::Flat))
{
    dressTree(m_table);
    m_table->setAccessibleName(Tr::tr("Tests by operator and backend"));
    m_table->setItemDelegate(new GridDelegate(m_grid, m_lines, m_table));
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setSelectionBehavior(QAbstractItemView::SelectItems);
    m_table->setAllColumnsShowFocus(false);
    m_table->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setSectionsMovable(false);
    m_showAll->setCheckable(true);
    connect(m_showAll, &QPushButton::toggled, this, &OperatorGridView::rebuild);
    connect(m_table, &QTreeWidget::clicked, this, &OperatorGridView::activate);
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter}) {
        auto *shortcut = new QShortcut(key, m_table, [this] { activate(m_table->currentIndex()); });
        shortcut->setContext(Qt::WidgetShortcut);
    }

    QVBoxLayout *column = makeColumn(this, 0, Space::Xs);
    column->addWidget(m_table);
    QHBoxLayout *footer = makeRow(nullptr);
    footer->addWidget(m_showAll);
    footer->addStretch();
    footer->addWidget(m_legend);
    column->addLayout(footer);
}

void OperatorGridView::setGrid(const OperatorGrid &grid)
{
    m_grid = grid;
    m_legend->setPills(gridLegend(grid));
    rebuild();
}

QSize OperatorGridView::sizeHint() const
{
    constexpr int nameWidth = 210;
    return {nameWidth + static_cast<int>(m_grid.backends.size()) * GridCellWidth, QWidget::sizeHint().height()};
}

void OperatorGridView::activate(const QModelIndex &index)
{
    if (!index.isValid())
        return;
    const int place = index.row();
    const GridLine line = m_lines.at(place);
    const GridRow &row = m_grid.rows.at(line.row);
    if (index.column() > 0) {
        emit cellActivated(row.name, m_grid.backends.at(index.column() - 1), line.dtype);
    } else if (line.dtype.isEmpty() && !row.dtypes.isEmpty()) {
        if (!m_unfolded.remove(row.name))
            m_unfolded.insert(row.name);
        rebuild();
        m_table->setCurrentItem(m_table->topLevelItem(place));
    }
}

void OperatorGridView::rebuild()
{
    const qsizetype all = m_grid.rows.size();
    const qsizetype notable = std::ranges::count_if(std::as_const(m_grid.rows), &GridRow::isNotable);
    // The button takes a row itself, so it never stands for just one or two.
    const qsizetype wanted = std::max(notable, FewestGridRows);
    const qsizetype few = all - wanted > 2 ? wanted : all;
    const qsizetype shown = m_showAll->isChecked() ? all : few;
    m_showAll->setVisible(few < all);
    m_showAll->setText(m_showAll->isChecked() ? Tr::tr("Show fewer operators")
                                              : Tr::tr("Show all %1 operators").arg(QLocale().toString(all)));

    QStringList titles{Tr::tr("Operator")};
    for (const QString &backend : std::as_const(m_grid.backends))
        titles.append(backend.isEmpty() ? Tr::tr("Other") : backend);
    m_table->clear();
    m_table->setColumnCount(static_cast<int>(titles.size()));
    m_table->setHeaderLabels(titles);
    QHeaderView *header = m_table->header();
    header->setSectionResizeMode(QHeaderView::Fixed);
    header->setSectionResizeMode(0, QHeaderView::Stretch);
    for (int column = 1; column < titles.size(); ++column) {
        m_table->headerItem()->setTextAlignment(column, Qt::AlignCenter);
        header->resizeSection(column, std::max(GridCellWidth, header->sectionSizeHint(column)));
    }

    m_lines.clear();
    for (qsizetype index = 0; index < shown; ++index) {
        const GridRow &row = m_grid.rows.at(index);
        const bool unfolded = m_unfolded.contains(row.name);
        m_lines.append({index, {}, row.cells, unfolded});
        for (const DtypeRow &dtype : row.dtypes) {
            if (unfolded || dtype.worst > TestMark::Passed)
                m_lines.append({index, dtype.name, dtype.cells});
        }
    }
    for (const GridLine &line : std::as_const(m_lines)) {
        const GridRow &row = m_grid.rows.at(line.row);
        const QString name = line.dtype.isEmpty() ? row.name : row.name + u' ' + line.dtype;
        auto *item = new QTreeWidgetItem(m_table, {inertLine(name)});
        item->setToolTip(0, plainToolTip(row.touched ? Tr::tr("This pull request changes %1.").arg(row.name) : name));
        for (int column = 1; column < titles.size(); ++column) {
            item->setText(column, cellSentence(line.cells.at(column - 1), m_grid.complete));
            item->setToolTip(column, plainToolTip(item->text(column)));
        }
    }
    m_table->setFixedHeight(header->sizeHint().height() + static_cast<int>(m_lines.size()) * GridRowHeight
                            + Space::Xxs);
}

} // namespace prdesk
