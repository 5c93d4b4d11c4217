#pragma once

#include "domain/repository.h"
#include "items/list/pulllistmodel.h"

#include <QTableView>

#include <functional>

namespace prdesk {

class PullDelegate;
class PullHeader;

/// The list of pull requests. A table view, since a tree view does work for every row at each reset.
class PullTable : public QTableView
{
    Q_OBJECT

public:
    enum class Place {
        Keep,  ///< the selection and the scroll position follow their pull requests
        Start, ///< the first row is selected
    };

    explicit PullTable(QWidget *parent = nullptr);

    void setPulls(const RowList &pulls, Grouping grouping, Place place);
    void setRepository(const Repository &repository, const Taxonomy &taxonomy);

    const PullListModel &listModel() const { return *m_model; }
    PullHeader *header() const { return m_header; }
    SummaryPtr currentPull() const;
    QList<SummaryPtr> selectedPulls() const;

    /// False if it is not listed.
    bool selectPull(int number);
    /// Moves as that key would, wherever the focus is.
    void pressKey(Qt::Key key, Qt::KeyboardModifiers modifiers = {});

    /// Opens collapsed groups first, so that all means all.
    void selectAll() override;
    void keyboardSearch(const QString &) override {}

signals:
    /// The current row or the selection is another, or has new data.
    void selectionUpdated();

protected:
    void keyPressEvent(QKeyEvent *event) override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex &index, const QEvent *event) const override;
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;
    void selectionChanged(const QItemSelection &selected, const QItemSelection &deselected) override;
    void paintEvent(QPaintEvent *event) override;
    bool viewportEvent(QEvent *event) override;

private:
    void keepingPlace(const std::function<void()> &change);
    /// The pull request's row that is nearest to `row`, looking first in the direction of `step`.
    int pullRowNear(int row, int step) const;
    void selectOnly(int row);

    PullListModel *m_model;
    PullHeader *m_header;
    PullDelegate *m_delegate;
    bool m_replacing = false;
    const QKeyEvent *m_standInKey = nullptr;
};

} // namespace prdesk
