#include "shell/deskshell.h"

#include "domain/tr.h"
#include "kit/labels.h"
#include "kit/panels.h"
#include "kit/pills.h"
#include "list/pulltable.h"
#include "live/desk.h"
#include "live/repositories.h"
#include "shell/detailpane.h"
#include "shell/features.h"
#include "shell/listpage.h"
#include "shell/preferences.h"
#include "shell/querybox.h"
#include "shell/sidebar.h"
#include "shell/toast.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QKeyEvent>
#include <QMimeData>
#include <QStackedWidget>

namespace prdesk {
namespace {

QStringList localFilesOf(const QMimeData *data)
{
    QStringList paths;
    for (const QUrl &url : data->urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    return paths;
}

} // namespace

DeskShell::DeskShell(Repositories &repositories, QSettings &settings, QWidget *parent)
    : Shell(parent),
      m_repositories(repositories),
      m_desk(*repositories.current()),
      m_settings(settings),
      m_listing(m_desk),
      m_views(m_desk),
      m_list(new ListPage(m_desk, m_listing, m_views))
{
    addMovingKeys();
    addListActions();
    addWindowActions();
    buildFrame();
    connectParts();
    for (const auto install : {installOverview, installReview, installFiles, installCi, installResultFiles,
                               installLabeling, installMaintaining, installNotes, installDashboard, installDiagnostics})
        install(*this);
    addPullActions();
    restoreLayout();
    chooseView(m_views.views().first());
}

DeskShell::~DeskShell()
{
    // Features may still call the shell as they go, so they go while it is whole.
    m_list->disconnect(this);
    while (!children().isEmpty())
        delete children().first();
}

void DeskShell::connectParts()
{
    const auto followViews = [this] { m_sidebar->setViews(m_views.views(), m_desk.taxonomy()); };
    followViews();
    connect(&m_views, &ViewCatalog::viewsChanged, this, followViews);
    connect(Theme::instance(), &Theme::changed, this, followViews);
    connect(&m_views, &ViewCatalog::countsChanged, this, [this] { m_sidebar->setCounts(m_views.counts()); });
    connect(m_sidebar, &Sidebar::viewChosen, this, &DeskShell::chooseView);
    connect(m_sidebar, &Sidebar::pageChosen, this, [this](const QString &id) { showPage(id); });
    connect(m_sidebar, &Sidebar::removalRequested, this, [this](const ListView &view) {
        m_views.saved().remove(view.title);
        announce(Tr::tr("Removed the view “%1”.").arg(view.title), Tr::tr("Undo"),
                 [this, view] { m_views.saved().save(view.title, view.query); });
    });

    // A query is often wrong while half typed, so a mistake is named only after a pause.
    m_typingPause.setSingleShot(true);
    connect(&m_typingPause, &QTimer::timeout, this, [this] {
        if (m_queryBox->isCompleting())
            m_typingPause.start();
        else
            m_queryBanner->showMessage(Tone::Bad, m_queryMistake);
    });
    connect(m_queryBox, &QLineEdit::textEdited, this,
            [this](const QString &text) { applyQuery(text, m_listing.arrangement()); });
    connect(m_queryBox, &QueryBox::left, this,
            [this] { m_pageId.isEmpty() ? m_list->focusTable() : m_stack->currentWidget()->setFocus(); });

    connect(&m_listing, &Listing::changed, this, &DeskShell::followListing);
    connect(m_list, &ListPage::selectionChanged, this, &Shell::selectionChanged);
    connect(m_list, &ListPage::fullWindowChanged, this, [this] {
        m_sidebar->setHidden(isFullWindow());
        m_top->setHidden(isFullWindow());
        emit fullWindowChanged();
    });
    connect(m_list, &ListPage::queryRequested, this, &DeskShell::showQuery);
    connect(&m_list->table(), &QWidget::customContextMenuRequested, this, [this](const QPoint &position) {
        popupMenu(m_commands.actionsAt({ActionPlace::PullButton, ActionPlace::PullMenu, ActionPlace::SelectionBar}),
                  m_list->table().viewport()->mapToGlobal(position));
    });
    connect(&m_desk, &Desk::failed, this, [this](const Error &error) { announce(error.message); });
}

bool DeskShell::isNewlyConnected() const
{
    return m_repositories.isNewlyConnected();
}

bool DeskShell::wantsNotifications() const
{
    return Preferences::read(m_settings).notifications;
}

void DeskShell::reopen()
{
    QTimer::singleShot(0, &m_repositories, &Repositories::reopen);
}

void DeskShell::focusList()
{
    m_list->focusTable();
}

void DeskShell::addPage(const PageEntry &page)
{
    const auto place = std::find_if(m_pageEntries.cbegin(), m_pageEntries.cend(),
                                    [&](const PageEntry &other) { return other.order > page.order; });
    m_pageEntries.insert(place, page);
    m_queries.insert(page.id, page.query.value_or(QString()));
    m_sidebar->setPages(m_pageEntries);
}

void DeskShell::addTab(const TabEntry &tab)
{
    m_list->detail().addTab(tab);
}

void DeskShell::describeKey(KeyScope scope, const QString &keys, const QString &meaning)
{
    m_commands.describeKey(scope, keys, meaning);
}

void DeskShell::addIndicator(QWidget *widget)
{
    m_indicators->addWidget(widget);
}

void DeskShell::acceptFiles(const std::function<void(const QStringList &)> &open)
{
    m_openFiles = open;
    setAcceptDrops(true);
}

bool DeskShell::event(QEvent *event)
{
    // While the diff has the window, its keys never mean what they do in the list, wherever the focus is.
    if (event->type() == QEvent::ShortcutOverride && isFullWindow()) {
        const QKeySequence key = pressedKey(*static_cast<QKeyEvent *>(event));
        event->setAccepted(m_commands.isTaken(KeyScope::Review, key) && m_commands.isTaken(KeyScope::List, key));
        return true;
    }
    return Shell::event(event);
}

void DeskShell::dragEnterEvent(QDragEnterEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!localFilesOf(event->mimeData()).isEmpty());
}

void DeskShell::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_openFiles(localFilesOf(event->mimeData()));
}

QString DeskShell::queryText() const
{
    return m_listing.queryText();
}

QList<SummaryPtr> DeskShell::listedPulls() const
{
    return m_list->listedPulls();
}

QList<SummaryPtr> DeskShell::selectedPulls() const
{
    return m_list->table().selectedPulls();
}

void DeskShell::applyQuery(const QString &text, const Arrangement &arrangement)
{
    if (const Result<void> applied = m_listing.setQuery(text, arrangement); !applied) {
        m_queryMistake = applied.error().message;
        m_typingPause.start(500);
        return;
    }
    m_typingPause.stop();
    m_queryBanner->hide();
}

void DeskShell::followListing()
{
    const qsizetype count = m_listing.pulls().size();
    m_queryBox->setNote(Tr::tr("%Ln results", nullptr, count));
    m_saveViewAction->setEnabled(!queryText().trimmed().isEmpty());
    m_sidebar->mark(queryText(), m_pageId);
    emit listChanged();
}

void DeskShell::takeUpQuery(const QString &pageId, const std::optional<QString> &text)
{
    m_queries[std::exchange(m_queryPageId, pageId)] = queryText();
    if (const QString query = text.value_or(m_queries[pageId]); query != queryText()) {
        m_queryBox->setText(query.isEmpty() ? query : query.trimmed() + u' ');
        applyQuery(query, m_listing.arrangement());
    }
}

void DeskShell::chooseView(const ListView &view)
{
    m_queries[std::exchange(m_queryPageId, {})] = queryText();
    m_queryBox->setText(view.query + u' ');
    applyQuery(view.query, {view.longestWaitFirst ? ListColumn::Waiting : ListColumn::Number, Qt::DescendingOrder,
                            m_listing.arrangement().grouping});
    switchTo({});
    m_list->focusTable();
}

void DeskShell::showQuery(const QString &text)
{
    chooseView(m_views.viewOf(text).value_or(ListView{.query = text}));
}

void DeskShell::showPull(int number, const QString &tabId)
{
    takeUpQuery({});
    if (!m_list->table().selectPull(number))
        showQuery(u"#%1"_s.arg(number));
    switchTo({});
    m_list->revealDetail();
    m_list->detail().selectTab(tabId);
    if (!m_list->isAncestorOf(window()->focusWidget()))
        m_list->focusTable();
    if (!m_desk.pull(number))
        m_desk.fetch({number});
}

QWidget *DeskShell::showPage(const QString &id, const std::optional<QString> &query)
{
    const auto entry = std::find_if(m_pageEntries.cbegin(), m_pageEntries.cend(),
                                    [&](const PageEntry &page) { return page.id == id; });
    if (entry == m_pageEntries.cend())
        return nullptr;
    setFullWindow(false);
    // In sight, the list would take the first row of the page's query for read.
    m_list->hide();
    if (entry->query)
        takeUpQuery(id, query);
    if (!m_pages.contains(id)) {
        QWidget *page = entry->create();
        m_pages.insert(id, page);
        m_stack->addWidget(page);
    }
    switchTo(id);
    if (!entry->query) {
        static_cast<TextLabel *>(m_searchOrTitle->widget(1))->setText(entry->title);
        m_searchOrTitle->setCurrentIndex(1);
    }
    if (!m_pages[id]->isAncestorOf(window()->focusWidget()))
        m_pages[id]->setFocus();
    return m_pages[id];
}

void DeskShell::setFullWindow(bool full)
{
    if (full)
        m_list->setFullWindow(true);
    else if (isFullWindow())
        focusList();
}

bool DeskShell::isFullWindow() const
{
    return m_list->isFullWindow();
}

void DeskShell::switchTo(const QString &pageId)
{
    if (pageId.isEmpty())
        takeUpQuery({});
    if (m_pageId != pageId)
        m_lastPageId = std::exchange(m_pageId, pageId);
    m_searchOrTitle->setCurrentIndex(0);
    m_stack->setCurrentWidget(m_pages.value(pageId, m_list));
    m_sidebar->mark(queryText(), pageId);
}

void DeskShell::announce(const QString &message, const QString &actionText, const std::function<void()> &action)
{
    if (!m_toast)
        m_toast = new Toast(m_stack->parentWidget());
    m_toast->announce(message, actionText, action);
}

} // namespace prdesk
