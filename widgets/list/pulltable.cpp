#include "list/pulltable.h"

#include "domain/profile/taxonomy.h"
#include "domain/tr.h"
#include "kit/pills.h"
#include "kit/theme.h"
#include "list/pulldelegate.h"
#include "list/pullheader.h"

#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace prdesk {
namespace {

/// With its icon and the cell's margins; 0 if the repository has no such classes.
int widestClass(const Taxonomy &taxonomy, Facet facet)
{
    int widest = 0;
    for (const ClassValue &value : facet == Facet::Category ? taxonomy.categories : taxonomy.types)
        widest = std::max(widest, pillSize(classPill(taxonomy, facet, value.name)).width() + IconSize + Space::L);
    return widest;
}

} // namespace

PullTable::PullTable(QWidget *parent)
    : QTableView(parent),
      m_model(new PullListModel(this)),
      m_header(new PullHeader(this)),
      m_delegate(new PullDelegate(*m_model, this))
{
    setAccessibleName(Tr::tr("Pull requests"));
    setHorizontalHeader(m_header);
    setModel(m_model);
    setItemDelegate(m_delegate);
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setMouseTracking(true);
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setSelectionMode(ExtendedSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setContextMenuPolicy(Qt::CustomContextMenu);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(std::max(RowHeight, fontMetrics().height() + Space::L));
}

void PullTable::setRepository(const Repository &repository, const Taxonomy &taxonomy)
{
    m_delegate->setLabels(repository.labels);
    m_model->setTaxonomy(taxonomy);
    m_header->setWidestContent(ListColumn::Category, widestClass(taxonomy, Facet::Category));
    m_header->setWidestContent(ListColumn::Type, widestClass(taxonomy, Facet::Type));
    viewport()->update();
}

void PullTable::setPulls(const RowList &pulls, Grouping grouping, Place place)
{
    if (place == Place::Keep) {
        keepingPlace([&] { m_model->setPulls(pulls, grouping); });
        return;
    }
    {
        const QScopedValueRollback replacing(m_replacing, true);
        m_model->setPulls(pulls, grouping);
        selectOnly(pullRowNear(0, 1));
        scrollToTop();
    }
    emit selectionUpdated();
}

void PullTable::keepingPlace(const std::function<void()> &change)
{
    const SummaryPtr current = currentPull();
    const int currentRow = currentIndex().row();
    const bool wasInSight = viewport()->rect().intersects(visualRect(currentIndex()));
    const int scrolled = verticalScrollBar()->value();
    const SummaryPtr top = scrolled > 0 ? m_model->pullAt(scrolled) : nullptr;
    QSet<int> selected;
    for (const SummaryPtr &pull : selectedPulls())
        selected.insert(pull->number);
    {
        const QScopedValueRollback replacing(m_replacing, true);
        change();
        if (!currentIndex().isValid()) {
            QItemSelection selection;
            const auto isSelected = [&](int row) {
                const SummaryPtr pull = m_model->pullAt(row);
                return pull && selected.contains(pull->number);
            };
            const int row = current ? m_model->rowOf(current->number) : -1;
            for (int first = 0; selected.size() > 1 && first < m_model->rowCount(); ++first) {
                int end = first;
                while (isSelected(end))
                    ++end;
                if (end > first)
                    selection.select(m_model->index(first, 0), m_model->index(end - 1, ListColumnCount - 1));
                first = end;
            }
            selectOnly(row >= 0 ? row : pullRowNear(currentRow, 1));
            if (!selection.isEmpty())
                selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
            updateGeometries();
            const int topRow = top ? m_model->rowOf(top->number) : -1;
            verticalScrollBar()->setValue(topRow >= 0 ? topRow : scrolled);
            if (wasInSight && row >= 0)
                scrollTo(currentIndex());
        }
    }
    emit selectionUpdated();
}

int PullTable::pullRowNear(int row, int step) const
{
    const int count = m_model->rowCount();
    for (const int direction : {step, -step}) {
        for (int at = std::min(std::max(row, 0), count - 1); at >= 0 && at < count; at += direction) {
            if (m_model->pullAt(at))
                return at;
        }
    }
    return -1;
}

void PullTable::selectOnly(int row)
{
    selectionModel()->setCurrentIndex(m_model->index(row, 0),
                                      QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

SummaryPtr PullTable::currentPull() const
{
    return m_model->pullAt(currentIndex().row());
}

QList<SummaryPtr> PullTable::selectedPulls() const
{
    QItemSelection ranges = selectionModel()->selection();
    std::sort(ranges.begin(), ranges.end(), [](const auto &a, const auto &b) { return a.top() < b.top(); });
    QList<SummaryPtr> pulls;
    int next = 0;
    for (const QItemSelectionRange &range : ranges) {
        for (next = std::max(next, range.top()); next <= range.bottom(); ++next) {
            if (SummaryPtr pull = m_model->pullAt(next))
                pulls.append(std::move(pull));
        }
    }
    return pulls;
}

bool PullTable::selectPull(int number)
{
    const int row = m_model->rowOf(number);
    if (row >= 0) {
        selectOnly(row);
        scrollTo(currentIndex());
    }
    return row >= 0;
}

void PullTable::selectAll()
{
    keepingPlace([this] { m_model->expandGroups(); });
    QTableView::selectAll();
}

void PullTable::pressKey(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QKeyEvent press(QEvent::KeyPress, key, modifiers);
    const QScopedValueRollback<const QKeyEvent *> pressing(m_standInKey, &press);
    keyPressEvent(&press);
}

// With no event, Qt 6.8 asks the keyboard whether Shift is down, which it need not be for `pressKey`.
QItemSelectionModel::SelectionFlags PullTable::selectionCommand(const QModelIndex &index, const QEvent *event) const
{
    return QTableView::selectionCommand(index, event ? event : m_standInKey);
}

void PullTable::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Right) {
        keepingPlace([this] { m_model->expandGroups(); });
    } else if (event->key() == Qt::Key_Left) {
        int heading = currentIndex().row();
        while (m_model->pullAt(heading))
            --heading;
        keepingPlace([&] { m_model->toggleGroup(heading); });
    } else {
        QTableView::keyPressEvent(event);
    }
}

QModelIndex PullTable::moveCursor(CursorAction action, Qt::KeyboardModifiers)
{
    const int page = std::max(1, viewport()->height() / verticalHeader()->defaultSectionSize() - 1);
    const int all = m_model->rowCount();
    const QHash<int, int> steps{{MoveUp, -1},         {MoveDown, 1},    {MovePageUp, -page},
                                {MovePageDown, page}, {MoveHome, -all}, {MoveEnd, all}};
    const int step = steps.value(action);
    return m_model->index(pullRowNear(currentIndex().row() + step, step < 0 ? -1 : 1), 0);
}

void PullTable::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QTableView::currentChanged(current, previous);
    viewport()->update();
    if (!m_replacing)
        emit selectionUpdated();
}

void PullTable::selectionChanged(const QItemSelection &selected, const QItemSelection &deselected)
{
    QTableView::selectionChanged(selected, deselected);
    if (!m_replacing)
        emit selectionUpdated();
}

void PullTable::paintEvent(QPaintEvent *event)
{
    // Asked anew, since rows scroll under a still pointer; but only once, since it is a round trip to the display.
    m_delegate->setHoveredRow(viewport()->underMouse() ? rowAt(viewport()->mapFromGlobal(QCursor::pos()).y()) : -1);
    QTableView::paintEvent(event);
}

bool PullTable::viewportEvent(QEvent *event)
{
    const QEvent::Type type = event->type();
    const bool press = type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick;
    if (press || type == QEvent::MouseMove || type == QEvent::Leave) {
        const int row = type == QEvent::Leave ? -1 : rowAt(static_cast<QMouseEvent *>(event)->pos().y());
        if (row != m_delegate->hoveredRow())
            viewport()->update();
        // A press on a heading or below the rows leaves the selection alone.
        if (press && !m_model->pullAt(row)) {
            keepingPlace([&] { m_model->toggleGroup(row); });
            return true;
        }
    }
    return QTableView::viewportEvent(event);
}

} // namespace prdesk
