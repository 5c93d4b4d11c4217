#pragma once

#include "domain/repository.h"
#include "domain/templatehabits.h"
#include "domain/turn.h"
#include "store/folders.h"

#include <QMutex>
#include <QObject>

#include <memory>

namespace prdesk {

class Client;
class Database;
class TemplateBook;
class Transport;
struct Profile;

struct WorkspaceOptions
{
    RepoId repo;
    QString profileFile;
    Folders folders = Folders::standard();
    QString token;                        ///< in place of looking for one
    std::shared_ptr<Transport> transport; ///< in place of the network
    bool demo = false;
};

/// One repository with all that workflows need: its profile, its stores and its GitHub.
/// Workflows are blocking functions over a workspace. Any thread may use it, and emit its signals.
class Workspace : public QObject
{
    Q_OBJECT

public:
    /// Reads the disk, never the network.
    static Result<std::shared_ptr<Workspace>> open(const WorkspaceOptions &options);
    ~Workspace() override;

    const RepoId &repo() const { return m_options.repo; }
    bool isDemo() const { return m_options.demo; }
    const Folders &folders() const { return m_options.folders; }
    const Profile &profile() const { return *m_profile; }
    /// What the user should know about the opening, such as that a damaged cache was set aside.
    const QString &notice() const { return m_notice; }

    Client &github() { return *m_client; }
    /// All that can be fetched or worked out again.
    Database &cache() { return *m_cache; }
    /// What exists nowhere else.
    Database &userData() { return *m_userData; }

    /// As of the last sync.
    Repository repository() const;
    TemplateBook templates() const;
    Result<void> setRepository(const Repository &repository);

    TemplateHabits templateHabits() const;
    Result<void> setTemplateHabits(const TemplateHabits &habits);

    Scope scope() const;
    /// Leaves the rows as they are; `saveScope` also judges them anew.
    Result<void> setScope(const Scope &scope);

signals:
    void repositoryChanged();
    /// Their rows were worked out anew, or they are gone.
    void pullsChanged(const QList<int> &numbers);
    /// A tag such as `suggested` now holds other pull requests.
    void tagsChanged();
    void outboxChanged();

private:
    explicit Workspace(WorkspaceOptions options);
    Result<void> openStores();
    Result<void> adopt(Repository repository);

    WorkspaceOptions m_options;
    std::unique_ptr<const Profile> m_profile;
    std::unique_ptr<Client> m_client;
    std::unique_ptr<Database> m_cache;
    std::unique_ptr<Database> m_userData;
    QString m_notice;

    mutable QMutex m_mutex;
    Repository m_repository;
    Scope m_scope;
    TemplateHabits m_habits;
    std::unique_ptr<const TemplateBook> m_templates;
};

} // namespace prdesk
