#pragma once

#include "items/list/listing.h"

#include <QWidget>

class QPushButton;
class QSettings;
class QSplitter;
class QStackedWidget;

namespace prdesk {

class DetailPane;
class EmptyState;
class PullTable;
class TextLabel;
class ViewCatalog;

/// The table over the detail pane.
class ListPage : public QWidget
{
    Q_OBJECT

public:
    ListPage(Desk &desk, Listing &listing, const ViewCatalog &views, QWidget *parent = nullptr);

    PullTable &table() const { return *m_table; }
    DetailPane &detail() const { return *m_detail; }
    QList<SummaryPtr> listedPulls() const;
    void addSelectionButton(QAction *action) { m_selectionActions << action; }

    /// By the same column again, it reverses the order.
    void sortBy(int section);
    void toggleDetail();
    void toggleExpanded();
    /// Leaves only the current tab in sight, as long as it has a pull request to show.
    void setFullWindow(bool full);
    bool isFullWindow() const { return m_fullWindow; }
    void toggleOrientation();
    /// Shows the detail pane, even if the user has put it away.
    void revealDetail();
    /// Shows the table, even if the detail pane fills the page, and gives it the focus.
    void focusTable();

    void save(QSettings &settings) const;
    void restore(const QSettings &settings);

signals:
    void selectionChanged();
    void fullWindowChanged();
    void queryRequested(const QString &text);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    void buildSelectionBar();
    void showSelectionBar();
    void showRows(Listing::Cause cause);
    /// Whether the user is still where a new list starts.
    bool isUntouched() const;
    void explainEmptyList();
    void followSelection();
    void showCurrent();
    void arrangePanes();
    void selectOnlyCurrent();

    Desk &m_desk;
    Listing &m_listing;
    const ViewCatalog &m_views;
    RowList m_rows; ///< as shown, before grouping
    QList<SummaryPtr> m_selected;
    int m_focused = 0;
    bool m_followsFirstRow = false;
    int m_keptNumber = 0; ///< a row that no longer matches, kept while it is being read
    bool m_detailWanted = true;
    bool m_expanded = false;
    bool m_fullWindow = false;
    QSplitter *m_splitter;
    QWidget *m_listSide;
    QStackedWidget *m_rowsOrReason;
    PullTable *m_table;
    EmptyState *m_empty;
    DetailPane *m_detail;
    QList<QAction *> m_selectionActions;
    QWidget *m_selectionBar = nullptr; ///< built when several rows are first selected
    TextLabel *m_selectedCount = nullptr;
    QPushButton *m_selectAll = nullptr;
};

} // namespace prdesk
