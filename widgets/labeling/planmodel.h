#pragma once

#include "rules/batch/plan.h"

#include <QAbstractTableModel>

namespace prdesk {

/// A plan's changes, and then what it skips.
class PlanModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { NumberColumn, TitleColumn, BeforeColumn, AfterColumn, ColumnCount };
    using QAbstractTableModel::QAbstractTableModel;

    void setPlan(const BatchPlan &plan);
    PlannedChange changeAt(int row) const { return m_rows.value(row); }

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_rows.size()); }
    int columnCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QList<PlannedChange> m_rows;
};

} // namespace prdesk
