#include "live/repositories.h"

#include "demo/demo.h"
#include "domain/tr.h"
#include "github/tokens.h"
#include "live/desk.h"
#include "store/knownrepositories.h"
#include "workflows/access.h"
#include "workflows/workspace.h"

namespace prdesk {

Repositories::Repositories(const Folders &folders)
    : m_folders(std::make_unique<Folders>(folders)),
      m_background(m_jobs.threads(), [this](const RepoId &repo) { return openerOf(repo); })
{
    editConnected([](const Folders &) { return Result<void>(); });
}

Repositories::~Repositories() = default;

QString Repositories::settingsFile() const
{
    return m_folders->settingsFile();
}

InboxCount Repositories::countOf(const RepoId &repo) const
{
    if (m_current && !m_current->isDemo() && m_current->repo() == repo)
        return InboxCount::of(m_current->openPulls(), m_current->outbox());
    return m_background.countOf(repo);
}

BackgroundSync::Opener Repositories::openerOf(const RepoId &repo) const
{
    return [repo, profile = m_profileFiles.value(repo.toString()), folders = *m_folders,
            tokens = m_typedTokens]() -> Opening {
        const RepoId chosen = repo.isNull() ? knownRepositories(folders).value(0) : repo;
        if (chosen.isNull())
            return std::shared_ptr<Workspace>();
        return Workspace::open(
            {.repo = chosen, .profileFile = profile, .folders = folders, .token = tokens.value(chosen.host)});
    };
}

void Repositories::open(const RepoId &repo, const QString &profileFile)
{
    if (!profileFile.isEmpty())
        m_profileFiles.insert(repo.toString(), profileFile);
    leave();
    m_inView = repo.isNull() ? m_connected.value(0) : repo;
    updateBackground();
    m_openAgain = [this, repo] { open(repo); };
    const QString profile = m_profileFiles.value(repo.toString());
    const auto work = [opener = openerOf(repo)](const Task &) { return opener(); };
    // In order, so that it reads all that was changed through the desk that it replaces.
    m_opening = m_jobs.run(Jobs::Lane::Ordered, this, work, [this, profile](const Opening &workspace) {
        if (workspace && !*workspace)
            openDemo(profile);
        else
            finishOpening(workspace, profile);
    });
}

void Repositories::openDemo(const QString &profileFile)
{
    leave();
    m_inView = {};
    updateBackground();
    m_openAgain = [this, profileFile] { openDemo(profileFile); };
    m_opening = m_jobs.run(
        Jobs::Lane::Slow, this, [profileFile](const Task &) { return prdesk::openDemo(profileFile); },
        [this](const Opening &workspace) { finishOpening(workspace, {}); });
}

void Repositories::reopen()
{
    if (m_current && !m_current->isDemo())
        open(RepoId(m_current->repo()));
    else if (const std::function<void()> again = m_openAgain)
        again();
}

void Repositories::adopt(const std::shared_ptr<Workspace> &workspace)
{
    leave();
    m_current = std::make_unique<Desk>(workspace, m_jobs.threads());
    emit opened();
}

void Repositories::leave()
{
    m_opening.cancel();
    m_newlyConnected = false;
    emit leaving();
    m_current.reset();
}

void Repositories::updateBackground()
{
    QList<RepoId> others = m_online ? m_connected : QList<RepoId>();
    others.removeAll(m_inView);
    m_background.setRepositories(others);
}

void Repositories::finishOpening(const Opening &workspace, const QString &profileFile)
{
    if (!workspace) {
        emit openingFailed(workspace.error());
        return;
    }
    m_current = std::make_unique<Desk>(*workspace, m_jobs.threads());
    emit opened();
    m_current->goOnline();
    if (!m_notice.isEmpty())
        emit noticed(std::exchange(m_notice, {}));
    if (m_current->isDemo())
        return;
    m_online = true;
    m_inView = m_current->repo();
    m_profileFiles.insert(m_inView.toString(), profileFile);
    connect(m_current.get(), &Desk::syncStatusChanged, this, [this, desk = m_current.get()] {
        m_background.noteBudgets(desk->repo().host, desk->syncStatus().budgets);
    });
    editConnected([repo = m_inView](const Folders &folders) { return rememberRepository(folders, repo); });
}

void Repositories::forgetCurrent()
{
    if (!m_current)
        return;
    const RepoId repo = m_current->repo();
    editConnected([repo](const Folders &folders) { return forgetRepository(folders, repo); },
                  [this, repo] {
                      m_notice = Tr::tr("%1 is off the list. Your data for it is kept, should you connect it again.")
                                     .arg(repo.toString());
                      open({});
                  });
}

void Repositories::editConnected(const std::function<Result<void>(const Folders &)> &edit,
                                 const std::function<void()> &then)
{
    const auto work = [edit, folders = *m_folders](const Task &) -> Result<QList<RepoId>> {
        PRDESK_TRY(edit(folders));
        return knownRepositories(folders);
    };
    m_jobs.run(Jobs::Lane::Ordered, this, work, [this, then](const Result<QList<RepoId>> &connected) {
        if (!connected) {
            emit noticed(connected.error().message);
            return;
        }
        m_connected = *connected;
        updateBackground();
        if (then)
            then();
    });
}

Job Repositories::locateToken(const QString &host, QObject *context,
                              const std::function<void(const Result<QString> &)> &done)
{
    const auto work = [host](const Task &task) -> Result<QString> {
        const Result<Token> token = findToken(host, task);
        PRDESK_TRY(token);
        return token->origin;
    };
    return m_jobs.run(Jobs::Lane::Slow, context, work, done);
}

Job Repositories::connectTo(const RepoId &repo, const QString &typedToken, QObject *context,
                            const std::function<void(const Result<void> &)> &done)
{
    const auto work = [repo, typedToken](const Task &task) { return verifyAccess(repo, typedToken, task); };
    return m_jobs.run(Jobs::Lane::Slow, context, work, [this, done](const Result<Access> &access) {
        done(access ? Result<void>() : access.error());
        if (!access)
            return;
        m_typedTokens.insert(access->repo.host, access->typedToken);
        // The others start anew, since they may have been waiting for this token.
        m_background.setRepositories({});
        m_notice =
            (access->tokenKept ? Tr::tr("Connected as %1.")
                               : Tr::tr("Connected as %1. There is no keychain, so the token lasts until you quit."))
                .arg(access->viewer);
        open(access->repo);
        m_newlyConnected = true;
    });
}

} // namespace prdesk
