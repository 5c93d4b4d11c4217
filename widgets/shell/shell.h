#pragma once

#include "domain/pulldetail.h"

#include <QAction>
#include <QWidget>

#include <functional>
#include <optional>

class QSettings;

namespace prdesk {

class Desk;
enum class KeyScope;

/// A tab of the detail pane.
class DetailTab : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Called while the tab is visible, for another pull request or a newer state of the same one.
    virtual void showDetail(const DetailPtr &detail) = 0;
};

struct TabEntry
{
    QString id;
    int order = 0;
    QString title;
    /// A short figure beside the title, or nothing.
    std::function<QString(const PullDetail &)> badge;
    std::function<DetailTab *()> create; ///< called when it is first shown
};

struct PageEntry
{
    QString id;
    int order = 0;
    QString title;
    QString icon;
    std::optional<QString> query;      ///< what it opens on, if it shows the rows of a query of its own
    std::function<QWidget *()> create; ///< called when it is first shown
};

/// Where an action is offered, besides the command palette and the shortcut sheet.
enum class ActionPlace {
    MainMenu,
    PullMenu,     ///< the list's context menu; its shortcut works in the list and the detail pane
    PullButton,   ///< that, and a button in the detail pane's header
    SelectionBar, ///< that menu, and a button while several rows are selected
    PaletteOnly,
};

/// The frame around one repository's desk, as its features see it. Switching repository builds a new one.
class Shell : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    virtual Desk &desk() = 0;
    /// For what a feature remembers of its layout, in all repositories.
    virtual QSettings &settings() = 0;
    /// Whether the user has just connected this repository.
    virtual bool isNewlyConnected() const = 0;
    virtual bool wantsNotifications() const = 0;
    /// Opens the repository anew, with its profile as it is now, once control is back in the event loop.
    virtual void reopen() = 0;

    virtual void addPage(const PageEntry &page) = 0;
    virtual void addTab(const TabEntry &tab) = 0;
    virtual void addCommand(QAction *action, ActionPlace place) = 0;
    /// Lists a key that a page or tab handles itself, or several as "J · K", in the shortcut sheet. The user may change
    /// it there, so it must be handled through kit/keymap.h.
    virtual void describeKey(KeyScope scope, const QString &keys, const QString &meaning) = 0;
    /// A small widget in the top bar, beside the sync status.
    virtual void addIndicator(QWidget *widget) = 0;
    /// Offers dropped files to a feature.
    virtual void acceptFiles(const std::function<void(const QStringList &paths)> &open) = 0;

    virtual QString queryText() const = 0;
    /// The rows that match the query, in the order shown.
    virtual QList<SummaryPtr> listedPulls() const = 0;
    virtual QList<SummaryPtr> selectedPulls() const = 0;

    /// Shows the list with this query.
    virtual void showQuery(const QString &text) = 0;
    /// Shows the list with this pull request selected, changing the query if it does not match.
    virtual void showPull(int number, const QString &tabId = {}) = 0;
    /// A page with a query of its own takes `query` for it.
    virtual QWidget *showPage(const QString &id, const std::optional<QString> &query = {}) = 0;
    /// Gives the whole window to the current tab. Esc ends that, as does going to another tab, page or query.
    virtual void setFullWindow(bool full) = 0;
    virtual bool isFullWindow() const = 0;
    /// Shows a passing message, with a button such as Undo if `action` is given.
    virtual void announce(const QString &message, const QString &actionText = {},
                          const std::function<void()> &action = {}) = 0;

signals:
    /// The query changed, or the rows that match it.
    void listChanged();
    void selectionChanged();
    void fullWindowChanged();
};

} // namespace prdesk
