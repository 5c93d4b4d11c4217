#pragma once

#include "domain/repository.h"
#include "domain/result.h"
#include "shell/shell.h"

#include <QTimer>

class QHBoxLayout;
class QStackedWidget;
class QTabBar;

namespace prdesk {

class Banner;
class EmptyState;
class IconLabel;
class PillRow;
class TextLabel;
struct Taxonomy;

/// One pull request: its heading, which its row alone can fill at once, over tabs that are built when first shown.
class DetailPane : public QWidget
{
    Q_OBJECT

public:
    explicit DetailPane(QWidget *parent = nullptr);

    void addTab(const TabEntry &tab);
    /// With its text, beside the tabs.
    void addButton(QAction *action);
    /// Only its icon, beside the title.
    void addTool(QAction *action);

    /// `detail` is null while it loads.
    void showPull(const PullSummary &pull, const DetailPtr &detail, const Repository &repository,
                  const Taxonomy &taxonomy);
    /// In place of the tabs, if the detail is still awaited.
    void showProblem(const Error &error);

    void setHeaderShown(bool shown) { m_header->setVisible(shown); }
    void selectTab(const QString &id);
    void stepTab(int step);
    void focusTab();
    /// Scrolls the tab's main view by halves of its height.
    void scrollTab(int halves);

signals:
    void retryRequested();
    void tabChanged();

protected:
    void showEvent(QShowEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    struct Tab
    {
        TabEntry entry;
        DetailTab *widget = nullptr;
        DetailPtr shown;
    };

    void showNotes();
    void feedCurrentTab();
    void forgetProblem();
    void showWaiting();
    void showInStack(QWidget *widget);
    void fitButtons();

    QList<Tab> m_tabs;
    int m_number = 0;
    DetailPtr m_detail;
    QTimer m_loadingDelay;
    QWidget *m_header;
    IconLabel *m_state;
    TextLabel *m_title;
    TextLabel *m_numberText;
    PillRow *m_turn;
    TextLabel *m_facts;
    PillRow *m_pills;
    PillRow *m_notes; ///< what bears on the decision, beside the button that takes it
    Banner *m_setAside;
    QHBoxLayout *m_tools;
    QHBoxLayout *m_buttons;
    QTabBar *m_bar;
    QStackedWidget *m_stack;
    EmptyState *m_waiting;
};

} // namespace prdesk
