#include "domain/tr.h"
#include "kit/desktop.h"
#include "kit/icons.h"
#include "list/pullheader.h"
#include "list/pulltable.h"
#include "live/desk.h"
#include "shell/deskshell.h"
#include "shell/detailpane.h"
#include "shell/dialogs/smalldialogs.h"
#include "shell/listpage.h"
#include "shell/palette.h"
#include "shell/querybox.h"
#include "shell/settingsdialog.h"
#include "shell/sidebar.h"

#include <QMenu>
#include <QStackedWidget>

namespace prdesk {
namespace {

constexpr int MostBrowserTabs = 10;

QStringList requestedTeams(const QList<SummaryPtr> &pulls)
{
    QStringList teams;
    for (const SummaryPtr &pull : pulls)
        teams += pull->requested.filter(u"/"_s);
    teams.removeDuplicates();
    teams.sort();
    return teams;
}

} // namespace

QAction *DeskShell::makeAction(const QString &text, const QString &icon, const QString &keys,
                               const std::function<void()> &effect)
{
    auto *action = new QAction(themedIcon(icon), text, m_list);
    if (!keys.isEmpty())
        action->setShortcuts(QKeySequence::listFromString(keys));
    connect(action, &QAction::triggered, this, effect);
    return action;
}

void DeskShell::addCommand(QAction *action, ActionPlace place)
{
    if (place == ActionPlace::MainMenu || place == ActionPlace::PaletteOnly) {
        m_commands.add(action, place, KeyScope::Window);
        addAction(action);
        return;
    }
    addListCommand(action, place);
    if (place == ActionPlace::PullButton)
        m_list->detail().addButton(action);
    else if (place == ActionPlace::SelectionBar)
        m_list->addSelectionButton(action);
}

void DeskShell::addListCommand(QAction *action, ActionPlace place, const QString &group)
{
    m_commands.add(action, place, KeyScope::List, group);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    m_list->addAction(action);
}

void DeskShell::addMovingKeys()
{
    // Too small to be worth a place in the palette.
    const auto bind = [this](const QString &first, const QString &second, const QString &meaning,
                             const std::function<void(int)> &move) {
        addKey(m_list, KeyScope::List, first, [move] { move(1); });
        addKey(m_list, KeyScope::List, second, [move] { move(-1); });
        m_commands.describeKey(KeyScope::List, u"%1 · %2"_s.arg(first, second), meaning, Tr::tr("Moving"));
    };
    PullTable *table = &m_list->table();
    bind(u"J"_s, u"K"_s, Tr::tr("Next, previous row"),
         [table](int step) { table->pressKey(step > 0 ? Qt::Key_Down : Qt::Key_Up); });
    bind(u"Shift+J"_s, u"Shift+K"_s, Tr::tr("Extend the selection"),
         [table](int step) { table->pressKey(step > 0 ? Qt::Key_Down : Qt::Key_Up, Qt::ShiftModifier); });
    bind(u"G"_s, u"Shift+G"_s, Tr::tr("First, last row"),
         [table](int step) { table->pressKey(step > 0 ? Qt::Key_Home : Qt::Key_End); });
    bind(u"L"_s, u"H"_s, Tr::tr("Next, previous view"), [this](int step) { m_sidebar->stepView(step); });
    bind(u"]"_s, u"["_s, Tr::tr("Next, previous tab"), [this](int step) { m_list->detail().stepTab(step); });
    bind(u"Ctrl+D"_s, u"Ctrl+U"_s, Tr::tr("Scroll the details"),
         [this](int step) { m_list->detail().scrollTab(step); });
    m_commands.describeKey(KeyScope::List, u"Enter · Esc"_s, Tr::tr("Into the details, and back"), Tr::tr("Moving"));
    m_commands.describeKey(KeyScope::List, u"← · →"_s, Tr::tr("Fold the group, unfold all"), Tr::tr("Moving"));
    m_commands.describeKey(KeyScope::List, u"Ctrl+A"_s, Tr::tr("Select all that match"), Tr::tr("Moving"));
}

void DeskShell::addListActions()
{
    m_layoutActions = {
        makeAction(Tr::tr("Show or hide the details"), u"eye"_s, u"P"_s, [this] { m_list->toggleDetail(); }),
        makeAction(Tr::tr("Expand or shrink the details"), u"expand"_s, u"E"_s, [this] { m_list->toggleExpanded(); }),
        makeAction(Tr::tr("Put the details beside or below"), u"panes"_s, u"Shift+P"_s,
                   [this] { m_list->toggleOrientation(); }),
    };
    for (QAction *action : std::as_const(m_layoutActions))
        addListCommand(action, ActionPlace::PaletteOnly, Tr::tr("Layout"));
}

void DeskShell::addPullActions()
{
    const auto describeSelection = [this](const std::function<QString(int)> &describe) {
        QStringList lines;
        for (const SummaryPtr &pull : selectedPulls())
            lines.append(describe(pull->number));
        return lines;
    };
    const auto links = [this, describeSelection] {
        return describeSelection([this](int number) { return m_desk.repo().pullUrl(number); });
    };
    const auto copy = [this](const QStringList &lines) {
        copyToClipboard(lines.join(u'\n'));
        announce(lines.size() == 1 ? Tr::tr("Copied %1").arg(lines.first())
                                   : Tr::tr("Copied %1 lines.").arg(lines.size()));
    };
    QAction *browse = makeAction(Tr::tr("Open in the browser"), u"external"_s, u"O"_s, [this, links] {
        if (m_desk.isDemo())
            announce(Tr::tr("The demo’s pull requests are not on GitHub."));
        else if (const QStringList all = links(); all.size() > MostBrowserTabs)
            announce(Tr::tr("Select at most %1 pull requests to open at once.").arg(MostBrowserTabs));
        else if (!std::all_of(all.begin(), all.end(), openLink))
            announce(Tr::tr("No browser could be started. Copy the link instead."));
    });
    QAction *copyLink = makeAction(Tr::tr("Copy the link"), u"link"_s, u"Shift+Y"_s, [=] { copy(links()); });
    QAction *copyNumber = makeAction(Tr::tr("Copy the number"), u"copy"_s, u"Y"_s, [=] {
        copy(describeSelection([](int number) { return QString::number(number); }));
    });
    QAction *refresh = makeAction(Tr::tr("Refresh from GitHub"), u"sync"_s, u"R"_s, [this] {
        QList<int> numbers;
        for (const SummaryPtr &pull : selectedPulls())
            numbers.append(pull->number);
        announce(Tr::tr("Refreshing %Ln pull requests…", nullptr, numbers.size()));
        m_desk.fetch(numbers);
    });
    for (QAction *action : {browse, copyLink, copyNumber, refresh}) {
        addListCommand(action, ActionPlace::PullMenu);
        action->setEnabled(false);
        connect(this, &Shell::selectionChanged, action,
                [this, action] { action->setEnabled(m_list->table().selectionModel()->hasSelection()); });
    }
    // In the tabs, the same key replies.
    m_list->removeAction(refresh);
    m_list->table().addAction(refresh);
    refresh->setShortcutContext(Qt::WidgetShortcut);
    for (QAction *action : {copyLink, browse, m_layoutActions.at(1)})
        m_list->detail().addTool(action);
}

void DeskShell::addWindowActions()
{
    m_syncAction = makeAction(Tr::tr("Sync now"), u"sync"_s, u"Shift+R; F5"_s, [this] { m_desk.syncNow(); });
    m_saveViewAction = makeAction(Tr::tr("Save as a view…"), u"bookmark"_s, u"Ctrl+S"_s, [this] {
        askViewName(queryText().simplified(), this,
                    [this, query = queryText()](const QString &name) { m_views.saved().save(name, query); });
    });
    QAction *back = makeAction(Tr::tr("Back to the last page"), u"chevron-left"_s, u"Alt+Left"_s, [this] {
        if (!showPage(QString(m_lastPageId)) && !m_pageId.isEmpty()) {
            switchTo({});
            focusList();
        }
    });
    QAction *search = makeAction(Tr::tr("Search"), u"search"_s, u"/; Ctrl+L"_s, [this] {
        setFullWindow(false);
        if (!m_queryBox->isVisible())
            switchTo({});
        m_queryBox->setFocus();
        m_queryBox->selectAll();
    });
    m_windowActions = {
        makeAction(Tr::tr("Find anything…"), u"search"_s, u"Ctrl+K"_s, [this] { openPalette(); }),
        makeAction(Tr::tr("Keyboard shortcuts"), u"keyboard"_s, u"?; F1"_s, [this] { openShortcutSheet(); }),
        makeAction(Tr::tr("Settings…"), u"settings"_s, u"Ctrl+,"_s, [this] { openSettings(); }),
        makeAction(Tr::tr("Connect a repository…"), u"plus"_s, {}, [this] { emit connectRequested({}); }),
        makeAction(Tr::tr("About prdesk"), u"info"_s, {}, [this] { showAboutBox(this); }),
        makeAction(Tr::tr("Quit"), u"x"_s, u"Ctrl+Q"_s, [this] { window()->close(); }),
    };
    for (QAction *action : QList{search, m_saveViewAction, back, m_syncAction} + m_windowActions) {
        m_commands.add(action, ActionPlace::PaletteOnly, KeyScope::Window);
        addAction(action);
    }
}

void DeskShell::popupMenu(const QList<QAction *> &actions, const QPoint &position)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setToolTipsVisible(std::any_of(actions.begin(), actions.end(),
                                         [](const QAction *action) { return action && !action->isEnabled(); }));
    for (QAction *action : actions) {
        if (action)
            menu->addAction(action);
        else
            menu->addSeparator();
    }
    const int right = mapToGlobal(rect().topRight()).x() - Space::M;
    menu->popup({std::min(position.x(), right - menu->sizeHint().width()), position.y()});
}

void DeskShell::popupViewMenu(const QWidget *anchor)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const QStringList titles{Tr::tr("No groups"),       Tr::tr("Group by category"),
                             Tr::tr("Group by type"),   Tr::tr("Group by whose turn"),
                             Tr::tr("Group by author"), Tr::tr("Group by base branch")};
    for (int index = 0; index < titles.size(); ++index) {
        QAction *action = menu->addAction(titles[index], this, [this, index] {
            Arrangement arrangement = m_listing.arrangement();
            arrangement.grouping = Grouping(index);
            m_listing.setArrangement(arrangement);
        });
        action->setCheckable(true);
        action->setChecked(m_listing.arrangement().grouping == Grouping(index));
    }
    menu->addSeparator();
    QMenu *sorting = menu->addMenu(Tr::tr("Sort by"));
    for (int column = 0; column < ListColumnCount; ++column) {
        QAction *action =
            sorting->addAction(specOf(ListColumn(column)).title(), this, [this, column] { m_list->sortBy(column); });
        action->setCheckable(true);
        action->setChecked(m_listing.arrangement().column == ListColumn(column));
    }
    m_list->table().header()->offerColumns(menu->addMenu(Tr::tr("Columns")));
    menu->addSeparator();
    menu->addActions(m_layoutActions);
    menu->popup(anchor->mapToGlobal(anchor->rect().bottomLeft()));
}

void DeskShell::openPalette()
{
    QList<QAction *> actions =
        m_commands.actionsAt({ActionPlace::PullButton, ActionPlace::PullMenu, ActionPlace::SelectionBar})
        + m_commands.actionsAt({ActionPlace::MainMenu, ActionPlace::PaletteOnly});
    actions.removeIf([this](QAction *action) {
        const bool needsList = action->shortcutContext() != Qt::WindowShortcut;
        return action == m_windowActions.first() || (needsList && !m_pageId.isEmpty());
    });
    showPalette(*this, actions, m_pageEntries, m_views.views(),
                [this](const RepoId &repo, int number) { emit pullRequested(repo, number); });
}

void DeskShell::openShortcutSheet()
{
    auto *sheet = new ShortcutSheet(m_commands.keys(), this);
    connect(KeyMap::instance(), &KeyMap::changed, sheet, [this] { KeyMap::instance()->write(m_settings); });
    sheet->open();
}

void DeskShell::openSettings()
{
    const Preferences before = Preferences::read(m_settings);
    auto *dialog = new SettingsDialog(before, m_desk.scope(), m_desk.taxonomy(), requestedTeams(m_desk.openPulls()),
                                      m_desk.repository().knownTeams, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog, before] {
        dialog->preferences().write(m_settings);
        const Scope chosen = dialog->scope();
        const Scope &scope = m_desk.scope();
        if (std::tie(chosen.categories, chosen.paths, chosen.teams)
            != std::tie(scope.categories, scope.paths, scope.teams))
            m_desk.setScope(chosen);
        if (dialog->preferences().language != before.language)
            announce(Tr::tr("The language changes when prdesk next starts."));
    });
    dialog->open();
}

} // namespace prdesk
