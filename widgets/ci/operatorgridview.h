#pragma once

#include "rules/ci/operatorgrid.h"

#include <QWidget>

class QPushButton;
class QTreeWidget;

namespace prdesk {

class PillRow;

/// Operators down, backends across. It is as tall as its rows, and at first leaves out those with nothing to tell.
class OperatorGridView : public QWidget
{
    Q_OBJECT

public:
    explicit OperatorGridView(QWidget *parent = nullptr);

    void setGrid(const OperatorGrid &grid);
    const OperatorGrid &grid() const { return m_grid; }

    QSize sizeHint() const override;

signals:
    void cellActivated(const QString &operatorName, const QString &backend);

private:
    void rebuild();

    OperatorGrid m_grid;
    QTreeWidget *m_table;
    PillRow *m_legend;
    QPushButton *m_showAll;
};

} // namespace prdesk
