#pragma once

#include "rules/ci/operatorgrid.h"

#include <QSet>
#include <QWidget>

class QPushButton;
class QTreeWidget;

namespace prdesk {

class PillRow;

/// One line of the view: an operator, or one of its dtypes.
struct GridLine
{
    qsizetype row = 0;
    QString dtype;
    QList<GridCell> cells;
    bool unfolded = false;
};

/// Operators down, backends across. It is as tall as its rows, and at first leaves out those with nothing to tell.
/// Under an operator stand the dtypes that have trouble; choosing the operator shows all its dtypes.
class OperatorGridView : public QWidget
{
    Q_OBJECT

public:
    explicit OperatorGridView(QWidget *parent = nullptr);

    void setGrid(const OperatorGrid &grid);
    const OperatorGrid &grid() const { return m_grid; }

    QSize sizeHint() const override;

signals:
    /// `dtype` is empty for the operator as a whole.
    void cellActivated(const QString &operatorName, const QString &backend, const QString &dtype);

private:
    void activate(const QModelIndex &index);
    void rebuild();

    OperatorGrid m_grid;
    QList<GridLine> m_lines;
    QSet<QString> m_unfolded;
    QTreeWidget *m_table;
    PillRow *m_legend;
    QPushButton *m_showAll;
};

} // namespace prdesk
