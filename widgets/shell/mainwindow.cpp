#include "shell/mainwindow.h"

#include "demo/demo.h"
#include "domain/text.h"
#include "domain/tr.h"
#include "kit/icons.h"
#include "kit/labels.h"
#include "kit/panels.h"
#include "live/desk.h"
#include "shell/deskshell.h"
#include "shell/dialogs/connectdialog.h"
#include "shell/preferences.h"
#include "store/knownrepositories.h"

#include <QMenu>
#include <QScreen>
#include <QStackedLayout>

namespace prdesk {

MainWindow::MainWindow(Folders folders, QWidget *parent)
    : QWidget(parent),
      m_folders(std::move(folders)),
      m_settings(m_folders.settingsFile(), QSettings::IniFormat),
      m_stack(new QStackedLayout(this))
{
    Theme::apply(Preferences::read(m_settings).theme);
    m_status = new EmptyState;
    m_stack->addWidget(m_status);
    setWindowTitle(u"prdesk"_s);
    setWindowIcon(themedIcon(u"prdesk"_s));
    setMinimumSize(900, 560);
    if (!restoreGeometry(m_settings.value(u"layout/window"_s).toByteArray()))
        resize(QSize(1440, 900).boundedTo(screen()->availableSize() * 0.94));
}

MainWindow::~MainWindow()
{
    closeDesk();
}

Shell *MainWindow::shell() const
{
    return m_shell;
}

void MainWindow::openRepository(const RepoId &repo, const QString &profileFile)
{
    if (!profileFile.isEmpty())
        m_profileFiles.insert(repo.toString(), profileFile);
    open([repo, folders = m_folders, tokens = m_typedTokens, profile = m_profileFiles.value(repo.toString())] {
        const RepoId chosen = repo.isNull() ? knownRepositories(folders).value(0) : repo;
        if (chosen.isNull())
            return prdesk::openDemo(profile);
        return Workspace::open(
            {.repo = chosen, .profileFile = profile, .folders = folders, .token = tokens.value(chosen.host)});
    });
}

void MainWindow::openDemo(const QString &profileFile)
{
    open([profileFile] { return prdesk::openDemo(profileFile); });
}

void MainWindow::open(const Opener &opener)
{
    closeDesk();
    m_status->setContent(u"prdesk"_s, {}, Tr::tr("Opening…"));
    m_opening.cancel();
    m_opening = m_jobs.run(
        Jobs::Lane::Slow, this, [opener](const Task &) { return opener(); },
        [this, opener](const Result<std::shared_ptr<Workspace>> &workspace) {
            if (!workspace) {
                showFailure(workspace.error(), opener);
                return;
            }
            showWorkspace(*workspace);
            m_desk->goOnline();
            if (!m_notice.isEmpty())
                m_shell->announce(std::exchange(m_notice, {}));
            if (!m_desk->isDemo())
                editKnown(rememberRepository, m_desk->repo(), [] {});
        });
}

void MainWindow::showWorkspace(const std::shared_ptr<Workspace> &workspace)
{
    closeDesk();
    m_desk = std::make_unique<Desk>(workspace);
    m_shell = new DeskShell(*m_desk, m_settings);
    m_stack->addWidget(m_shell);
    m_stack->setCurrentWidget(m_shell);
    m_shell->focusList();
    setWindowTitle(u"%1 — prdesk"_s.arg(m_desk->isDemo() ? Tr::tr("Demo") : inertLine(m_desk->repo().toString())));
    connect(m_shell, &DeskShell::switcherRequested, this, &MainWindow::offerRepositories);
    connect(m_shell, &DeskShell::connectRequested, this, &MainWindow::askToConnect);
}

void MainWindow::showFailure(const Error &error, const Opener &opener)
{
    m_status->setContent(u"warning"_s, Tr::tr("The repository cannot be opened"), error.message);
    m_status->addButton(Tr::tr("Try again"), [this, opener] { open(opener); });
    m_status->addButton(Tr::tr("Another repository…"), [this] { offerRepositories(nullptr); });
}

void MainWindow::closeDesk()
{
    if (m_shell)
        m_shell->saveLayout();
    delete std::exchange(m_shell, nullptr);
    m_desk.reset();
}

void MainWindow::closeEvent(QCloseEvent *)
{
    m_settings.setValue(u"layout/window"_s, saveGeometry());
}

void MainWindow::askToConnect(const QString &repository)
{
    auto *dialog = new ConnectDialog(m_jobs, repository, this);
    connect(dialog, &ConnectDialog::connected, this, [this](const Access &access) {
        m_typedTokens.insert(access.repo.host, access.typedToken);
        m_notice =
            (access.tokenKept ? Tr::tr("Connected as %1.")
                              : Tr::tr("Connected as %1. There is no keychain, so the token lasts until you quit."))
                .arg(access.viewer);
        openRepository(access.repo);
    });
    dialog->open();
}

void MainWindow::offerRepositories(QWidget *anchor)
{
    const QPoint position =
        anchor ? anchor->mapToGlobal(QPoint(Space::M, anchor->height() - Space::Xs)) : QCursor::pos();
    m_jobs.run(
        Jobs::Lane::Ordered, this, [folders = m_folders](const Task &) { return knownRepositories(folders); },
        [this, position](const QList<RepoId> &known) { showSwitcher(position, known); });
}

void MainWindow::showSwitcher(const QPoint &position, const QList<RepoId> &known)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto addChoice = [&](const QString &icon, const QString &text, bool current,
                               const std::function<void()> &choose) {
        QAction *action = menu->addAction(themedIcon(icon), plainCaption(text));
        action->setCheckable(true);
        action->setChecked(current);
        if (!current)
            connect(action, &QAction::triggered, this, choose);
    };
    const bool demo = m_desk && m_desk->isDemo();
    const RepoId current = m_desk && !demo ? m_desk->repo() : RepoId();
    for (const RepoId &repo : known)
        addChoice(u"repository"_s, repo.toString(), repo == current, [this, repo] { openRepository(repo); });
    addChoice(u"play"_s, Tr::tr("Demo"), demo, [this] { openDemo(); });
    menu->addSeparator();
    menu->addAction(themedIcon(u"plus"_s), Tr::tr("Connect a repository…"), this, [this] { askToConnect({}); });
    if (!current.isNull()) {
        menu->addAction(themedIcon(u"trash"_s), Tr::tr("Forget this repository"), this, [this, current] {
            editKnown(forgetRepository, current, [this, current] {
                m_notice = Tr::tr("%1 is off the list. Your data for it is kept, should you connect it again.")
                               .arg(current.toString());
                openRepository({});
            });
        });
    }
    menu->popup(position);
}

void MainWindow::editKnown(Result<void> (*edit)(const Folders &, const RepoId &), const RepoId &repo,
                           const std::function<void()> &then)
{
    m_jobs.run(
        Jobs::Lane::Ordered, this, [edit, repo, folders = m_folders](const Task &) { return edit(folders, repo); },
        [this, then](const Result<void> &edited) {
            if (edited)
                then();
            else if (m_shell)
                m_shell->announce(edited.error().message);
        });
}

} // namespace prdesk
