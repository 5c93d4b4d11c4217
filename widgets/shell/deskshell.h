#pragma once

#include "items/list/listing.h"
#include "items/list/viewcatalog.h"
#include "shell/actionregistry.h"
#include "shell/shell.h"

class QBoxLayout;
class QSplitter;
class QStackedWidget;

namespace prdesk {

class Banner;
class ListPage;
class QueryBox;
class Repositories;
class Sidebar;
class Toast;

/// The sidebar, the top bar and the pages around one desk, with every feature installed.
/// deskshell.cpp has its navigation, shellframe.cpp its layout, and shellactions.cpp its own actions and menus.
class DeskShell : public Shell
{
    Q_OBJECT

public:
    /// For the current desk, which must outlive it, as the settings must.
    DeskShell(Repositories &repositories, QSettings &settings, QWidget *parent = nullptr);
    ~DeskShell() override;

    Desk &desk() override { return m_desk; }
    QSettings &settings() override { return m_settings; }
    bool isNewlyConnected() const override;
    bool wantsNotifications() const override;
    void reopen() override;

    void addPage(const PageEntry &page) override;
    void addTab(const TabEntry &tab) override;
    void addCommand(QAction *action, ActionPlace place) override;
    void describeKey(KeyScope scope, const QString &keys, const QString &meaning) override;
    void addIndicator(QWidget *widget) override;
    void acceptFiles(const std::function<void(const QStringList &paths)> &open) override;

    QString queryText() const override;
    QList<SummaryPtr> listedPulls() const override;
    QList<SummaryPtr> selectedPulls() const override;

    void showQuery(const QString &text) override;
    void showPull(int number, const QString &tabId = {}) override;
    QWidget *showPage(const QString &id, const std::optional<QString> &query = {}) override;
    void setFullWindow(bool full) override;
    bool isFullWindow() const override;
    void announce(const QString &message, const QString &actionText = {},
                  const std::function<void()> &action = {}) override;

    void focusList();
    void saveLayout() const;

signals:
    void switcherRequested(QWidget *anchor);
    /// A link led to another repository.
    void pullRequested(const prdesk::RepoId &repo, int number);
    /// `repository` is what to offer; it may be empty.
    void connectRequested(const QString &repository);

protected:
    bool event(QEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void buildFrame();
    QWidget *buildTopBar(Banner *syncBanner);
    void connectParts();
    void restoreLayout();
    void switchTo(const QString &pageId);
    void applyQuery(const QString &text, const Arrangement &arrangement);
    /// Puts the query of this page, or of the list, in force, and keeps the one that was for its own page.
    void takeUpQuery(const QString &pageId, const std::optional<QString> &text = {});
    void chooseView(const ListView &view);
    void followListing();

    QAction *makeAction(const QString &text, const QString &icon, const QString &keys,
                        const std::function<void()> &effect);
    void addMovingKeys();
    void addListActions();
    void addPullActions();
    void addWindowActions();
    void addListCommand(QAction *action, ActionPlace place, const QString &group = {});
    void popupMenu(const QList<QAction *> &actions, const QPoint &position);
    void popupViewMenu(const QWidget *anchor);
    void openPalette();
    void openShortcutSheet();
    void openSettings();

    Repositories &m_repositories;
    Desk &m_desk;
    QSettings &m_settings;
    Listing m_listing;
    ViewCatalog m_views;
    ActionRegistry m_commands;
    QList<PageEntry> m_pageEntries;
    QHash<QString, QWidget *> m_pages;
    QString m_pageId; ///< empty for the list
    QString m_lastPageId;
    QHash<QString, QString> m_queries; ///< by page
    QString m_queryPageId;             ///< whose query is in force
    std::function<void(const QStringList &)> m_openFiles;
    QTimer m_typingPause;
    QString m_queryMistake;

    QSplitter *m_splitter = nullptr;
    Sidebar *m_sidebar = nullptr;
    QWidget *m_top = nullptr; ///< the top bar and its banners
    QueryBox *m_queryBox = nullptr;
    QStackedWidget *m_searchOrTitle = nullptr;
    QBoxLayout *m_indicators = nullptr;
    Banner *m_queryBanner = nullptr;
    QStackedWidget *m_stack = nullptr;
    ListPage *m_list = nullptr;
    Toast *m_toast = nullptr;
    QAction *m_syncAction = nullptr;
    QAction *m_saveViewAction = nullptr;
    QList<QAction *> m_layoutActions;
    QList<QAction *> m_windowActions;
};

} // namespace prdesk
