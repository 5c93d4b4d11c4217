#pragma once

#include "domain/repository.h"
#include "live/backgroundsync.h"
#include "live/jobs.h"

#include <QHash>

namespace prdesk {

class Desk;
class Workspace;
struct Folders;

/// The user's repositories: a desk for the one in view, and a background sync for the others. It owns the worker
/// threads, so that switching waits for nothing; only its own destruction does, which finishes the user's changes.
class Repositories : public QObject
{
    Q_OBJECT

public:
    explicit Repositories(const Folders &folders);
    ~Repositories() override;

    QString settingsFile() const;
    /// The most recently used first.
    const QList<RepoId> &connected() const { return m_connected; }
    InboxCount countOf(const RepoId &repo) const;
    /// Null while one is being opened, or has failed to open.
    Desk *current() const { return m_current.get(); }
    /// Whether `connectTo` opened the current one.
    bool isNewlyConnected() const { return m_newlyConnected; }

    /// A null repository means the one used last, or else the demo. The profile stays with that repository.
    void open(const RepoId &repo, const QString &profileFile = {});
    void openDemo(const QString &profileFile = {});
    /// Opens the last one asked for anew, reading its profile again.
    void reopen();
    /// Shows what the cache holds. Nothing is fetched until the desk goes online.
    void adopt(const std::shared_ptr<Workspace> &workspace);
    /// Takes the current one off the list, and opens the next.
    void forgetCurrent();

    /// Tells where a token for the host is to be found.
    Job locateToken(const QString &host, QObject *context, const std::function<void(const Result<QString> &)> &done);
    /// Checks the token, or else the one that can be found, against the repository, and then opens it.
    Job connectTo(const RepoId &repo, const QString &typedToken, QObject *context,
                  const std::function<void(const Result<void> &)> &done);

signals:
    /// Whatever refers to the current desk must let go of it now.
    void leaving();
    void opened();
    void openingFailed(const prdesk::Error &error);
    /// Something for the user to know in passing.
    void noticed(const QString &message);

private:
    using Opening = Result<std::shared_ptr<Workspace>>;

    /// For a null repository with none connected, it gives null.
    BackgroundSync::Opener openerOf(const RepoId &repo) const;
    void leave();
    void updateBackground();
    void finishOpening(const Opening &workspace, const QString &profileFile);
    void editConnected(const std::function<Result<void>(const Folders &)> &edit,
                       const std::function<void()> &then = {});

    Jobs m_jobs;
    std::unique_ptr<const Folders> m_folders;
    QList<RepoId> m_connected;
    QHash<QString, QString> m_typedTokens;  ///< by host, for this run only
    QHash<QString, QString> m_profileFiles; ///< by repository
    std::function<void()> m_openAgain;
    Job m_opening;
    QString m_notice; ///< to give once the next repository is open
    bool m_newlyConnected = false;
    RepoId m_inView;       ///< open, or being opened
    bool m_online = false; ///< since a repository was opened; the demo alone calls nobody
    BackgroundSync m_background;
    std::unique_ptr<Desk> m_current;
};

} // namespace prdesk
