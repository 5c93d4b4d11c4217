#include "review/diffview.h"

#include "domain/tr.h"
#include "kit/desktop.h"
#include "review/diffrowdelegate.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>

#include <algorithm>

namespace prdesk {

class DiffRowModel : public QAbstractListModel
{
public:
    using QAbstractListModel::QAbstractListModel;

    const QList<DiffRow> &rows() const { return m_rows; }

    void setRows(QList<DiffRow> rows)
    {
        beginResetModel();
        m_rows = std::move(rows);
        endResetModel();
    }

    int rowCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : int(m_rows.size()); }

    QVariant data(const QModelIndex &index, int role) const override
    {
        return role == Qt::AccessibleTextRole ? QVariant(m_rows[index.row()].line.text) : QVariant();
    }

private:
    QList<DiffRow> m_rows;
};

DiffView::DiffView(QWidget *parent) : QTableView(parent), m_model(new DiffRowModel(this))
{
    setModel(m_model);
    setItemDelegate(new DiffRowDelegate(this));
    setAccessibleName(Tr::tr("Diff"));
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionMode(ContiguousSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    horizontalHeader()->hide();
    verticalHeader()->hide();
    const int height = std::max(QFontMetrics(Theme::font(TextRole::Mono)).height() + Space::Xs,
                                pillSize({.text = u"x"_s}).height() + Space::Xxs);
    verticalHeader()->setMinimumSectionSize(height);
    verticalHeader()->setDefaultSectionSize(height);
    connect(horizontalScrollBar(), &QScrollBar::valueChanged, viewport(), qOverload<>(&QWidget::update));
}

void DiffView::setRows(DiffRows rows, bool keepPlace)
{
    const int top = verticalScrollBar()->value();
    const int current = currentIndex().row();
    m_longestLine = rows.longestLine;
    m_model->setRows(std::move(rows.rows));
    fitWidth();
    updateGeometries();
    if (keepPlace && current >= 0)
        setCurrentIndex(m_model->index(current));
    verticalScrollBar()->setValue(keepPlace ? top : 0);
    emit currentRowChanged();
}

const QList<DiffRow> &DiffView::rows() const
{
    return m_model->rows();
}

const DiffRow *DiffView::currentRow() const
{
    return currentIndex().isValid() ? &rows()[currentIndex().row()] : nullptr;
}

void DiffView::goToRow(int row, ScrollHint hint)
{
    selectionModel()->setCurrentIndex(m_model->index(row), QItemSelectionModel::ClearAndSelect);
    scrollTo(currentIndex(), hint);
}

void DiffView::fitToRows()
{
    m_fitted = true;
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::ClickFocus);
    fitWidth();
}

void DiffView::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QTableView::currentChanged(current, previous);
    emit currentRowChanged();
}

void DiffView::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Copy))
        copySelection();
    else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        horizontalScrollBar()->setValue(horizontalScrollBar()->value()
                                        + (event->key() == Qt::Key_Left ? -8 : 8) * codeColumnWidth());
    else
        QTableView::keyPressEvent(event);
}

void DiffView::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    fitWidth();
}

void DiffView::fitWidth()
{
    const int wanted = diffRowWidth(m_longestLine);
    setColumnWidth(0, std::max(wanted, viewport()->width()));
    if (m_fitted) {
        const int bar = wanted > viewport()->width() ? horizontalScrollBar()->sizeHint().height() : 0;
        setFixedHeight(int(rows().size()) * verticalHeader()->defaultSectionSize() + bar + 2 * frameWidth());
    }
}

void DiffView::copySelection() const
{
    QModelIndexList selected = selectedIndexes();
    std::sort(selected.begin(), selected.end());
    QStringList lines;
    for (const QModelIndex &index : std::as_const(selected)) {
        if (const DiffRow &row = rows()[index.row()]; row.kind == DiffRow::Kind::Line || selected.size() == 1)
            lines << row.line.text;
    }
    copyToClipboard(lines.join(u'\n'));
}

} // namespace prdesk
