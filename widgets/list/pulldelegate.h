#pragma once

#include "domain/repository.h"
#include "items/list/pulllistmodel.h"

#include <QStyledItemDelegate>

class QTableView;

namespace prdesk {

class PullDelegate : public QStyledItemDelegate
{
public:
    PullDelegate(const PullListModel &model, QTableView *view);

    void setLabels(const QList<Label> &labels) { m_labels = labels; }

    int hoveredRow() const { return m_hoveredRow; }
    void setHoveredRow(int row) { m_hoveredRow = row; }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    bool helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem &option,
                   const QModelIndex &index) override;

private:
    void paintHeading(QPainter *painter, const QRect &cell, int row) const;
    void paintTitle(QPainter *painter, const QRect &rect, const PullSummary &pull) const;
    void paintCell(QPainter *painter, const QRect &cell, const PullSummary &pull, ListColumn column) const;

    const PullListModel &m_model;
    QTableView *m_view;
    int m_hoveredRow = -1;
    QList<Label> m_labels;
};

} // namespace prdesk
