#pragma once

#include "review/diffrows.h"

#include <QTableView>

namespace prdesk {

class DiffRowModel;

/// A coloured diff. Ctrl+C copies the selected lines.
class DiffView : public QTableView
{
    Q_OBJECT

public:
    explicit DiffView(QWidget *parent = nullptr);

    /// Keeps the scroll position and the current line where `keepPlace` is set.
    void setRows(DiffRows rows, bool keepPlace = false);
    const QList<DiffRow> &rows() const;
    /// Null if there is none.
    const DiffRow *currentRow() const;
    void goToRow(int row, ScrollHint hint);
    /// Makes it as tall as its rows, for use inside something that scrolls.
    void fitToRows();

signals:
    void currentRowChanged();

protected:
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void fitWidth();
    void copySelection() const;

    DiffRowModel *m_model;
    qsizetype m_longestLine = 0;
    bool m_fitted = false;
};

} // namespace prdesk
