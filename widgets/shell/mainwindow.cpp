#include "shell/mainwindow.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "kit/icons.h"
#include "kit/keymap.h"
#include "kit/labels.h"
#include "kit/panels.h"
#include "live/desk.h"
#include "shell/deskshell.h"
#include "shell/dialogs/connectdialog.h"
#include "shell/preferences.h"

#include <QMenu>
#include <QScreen>
#include <QStackedLayout>

namespace prdesk {

namespace {

QString countText(const InboxCount &count)
{
    QStringList parts;
    if (count.unsent > 0)
        parts << Tr::tr("%Ln unsent", nullptr, count.unsent);
    if (count.yourTurn > 0)
        parts << Tr::tr("%Ln for you", nullptr, count.yourTurn);
    return parts.join(u" · "_s);
}

} // namespace

MainWindow::MainWindow(const Folders &folders, QWidget *parent)
    : QWidget(parent),
      m_repositories(folders),
      m_settings(m_repositories.settingsFile(), QSettings::IniFormat),
      m_stack(new QStackedLayout(this))
{
    Theme::apply(Preferences::read(m_settings).theme);
    KeyMap::instance()->read(m_settings);
    m_status = new EmptyState;
    m_stack->addWidget(m_status);
    setWindowTitle(u"prdesk"_s);
    setWindowIcon(themedIcon(u"prdesk"_s));
    setMinimumSize(900, 560);
    // Wayland tells neither of panels nor of the title bar, so room is left for them.
    if (!restoreGeometry(m_settings.value(u"layout/window"_s).toByteArray()))
        resize(QSize(1440, 900).boundedTo(screen()->availableSize() * 0.9));

    connect(&m_repositories, &Repositories::leaving, this, &MainWindow::closeShell);
    connect(&m_repositories, &Repositories::opened, this, &MainWindow::openShell);
    connect(&m_repositories, &Repositories::openingFailed, this, &MainWindow::showFailure);
    connect(&m_repositories, &Repositories::noticed, this, [this](const QString &message) {
        if (m_shell)
            m_shell->announce(message);
    });
}

MainWindow::~MainWindow()
{
    closeShell();
}

Shell *MainWindow::shell() const
{
    return m_shell;
}

void MainWindow::openShell()
{
    const Desk &desk = *m_repositories.current();
    m_shell = new DeskShell(m_repositories, m_settings);
    m_stack->addWidget(m_shell);
    m_stack->setCurrentWidget(m_shell);
    m_shell->focusList();
    setWindowTitle(u"%1 — prdesk"_s.arg(desk.isDemo() ? Tr::tr("Demo") : inertLine(desk.repo().toString())));
    connect(m_shell, &DeskShell::switcherRequested, this, &MainWindow::showSwitcher);
    connect(m_shell, &DeskShell::connectRequested, this, &MainWindow::askToConnect);
    // Queued, since it destroys the shell that asks.
    connect(m_shell, &DeskShell::pullRequested, this, &MainWindow::showPullIn, Qt::QueuedConnection);
    if (const std::optional<PullLink> link = std::exchange(m_linked, {}); link && link->repo == desk.repo())
        m_shell->showPull(link->number);
}

void MainWindow::closeShell()
{
    if (m_shell)
        m_shell->saveLayout();
    delete std::exchange(m_shell, nullptr);
    m_status->setContent(u"prdesk"_s, {}, Tr::tr("Opening…"));
}

void MainWindow::showFailure(const Error &error)
{
    m_status->setContent(u"warning"_s, Tr::tr("The repository cannot be opened"), error.message);
    m_status->addButton(Tr::tr("Try again"), [this] { m_repositories.reopen(); });
    m_status->addButton(Tr::tr("Another repository…"), [this] { showSwitcher(nullptr); });
}

void MainWindow::closeEvent(QCloseEvent *)
{
    m_settings.setValue(u"layout/window"_s, saveGeometry());
}

void MainWindow::askToConnect(const QString &repository)
{
    (new ConnectDialog(m_repositories, repository, this))->open();
}

void MainWindow::showPullIn(const RepoId &repo, int number)
{
    m_linked = PullLink{repo, number};
    if (m_repositories.connected().contains(repo))
        m_repositories.open(repo);
    else
        askToConnect(repo.toString());
}

void MainWindow::showSwitcher(const QWidget *anchor)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setToolTipsVisible(true);
    const auto addChoice = [&](const QString &icon, const QString &text, const InboxCount &count, bool current,
                               const std::function<void()> &choose) {
        // A menu aligns what follows a tab as it does shortcuts.
        QAction *action =
            menu->addAction(count.problem.isEmpty() ? themedIcon(icon) : themedIcon(u"warning"_s, Tone::Warning),
                            plainCaption(text) + u'\t' + countText(count));
        action->setToolTip(plainToolTip(count.problem));
        action->setCheckable(true);
        action->setChecked(current);
        if (!current)
            connect(action, &QAction::triggered, this, choose);
    };
    const Desk *desk = m_repositories.current();
    const bool demo = desk && desk->isDemo();
    const RepoId current = desk && !demo ? desk->repo() : RepoId();
    for (const RepoId &repo : m_repositories.connected())
        addChoice(u"repository"_s, repo.toString(), m_repositories.countOf(repo), repo == current,
                  [this, repo] { m_repositories.open(repo); });
    addChoice(u"play"_s, Tr::tr("Demo"), {}, demo, [this] { m_repositories.openDemo(); });
    menu->addSeparator();
    menu->addAction(themedIcon(u"plus"_s), Tr::tr("Connect a repository…"), this, [this] { askToConnect({}); });
    if (!current.isNull())
        menu->addAction(themedIcon(u"trash"_s), Tr::tr("Forget this repository"), &m_repositories,
                        &Repositories::forgetCurrent);
    menu->popup(anchor ? anchor->mapToGlobal(QPoint(Space::M, anchor->height() - Space::Xs)) : QCursor::pos());
}

} // namespace prdesk
