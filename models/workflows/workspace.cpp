#include "workflows/workspace.h"

#include "domain/tr.h"
#include "github/client.h"
#include "github/networktransport.h"
#include "rules/template/templatebook.h"
#include "store/database.h"
#include "store/formats/habitsformat.h"
#include "store/formats/pullformat.h"
#include "store/formats/userformat.h"
#include "store/outboxstore.h"
#include "store/profile/profiles.h"
#include "store/records.h"

#include <QFile>

namespace prdesk {

namespace {

/// Keeps the last damaged cache for inspection.
void setAside(const QString &path)
{
    for (const QString &suffix : {u""_s, u"-wal"_s, u"-shm"_s}) {
        QFile::remove(path + u".damaged"_s + suffix);
        QFile::rename(path + suffix, path + u".damaged"_s + suffix);
    }
    QFile::remove(Database::damageMarker(path));
}

} // namespace

Workspace::Workspace(WorkspaceOptions options) : m_options(std::move(options)) {}

Workspace::~Workspace() = default;

Result<std::shared_ptr<Workspace>> Workspace::open(const WorkspaceOptions &options)
{
    Result<Profile> profile = findProfile(options.repo, options.profileFile, options.folders.profiles());
    PRDESK_TRY(profile);
    const Result<Endpoints> endpoints = Endpoints::forHost(options.repo.host);
    PRDESK_TRY(endpoints);

    std::shared_ptr<Workspace> workspace(new Workspace(options));
    // It only emits signals, so it needs no thread, and must not be tied to the worker that opened it.
    workspace->moveToThread(nullptr);
    workspace->m_profile = std::make_unique<Profile>(std::move(*profile));
    workspace->m_client = std::make_unique<Client>(
        options.repo, *endpoints,
        options.transport ? options.transport : std::make_shared<NetworkTransport>(options.repo.host, options.token));

    Result<void> opened = workspace->openStores();
    if (!opened && opened.error().kind == Error::Kind::DamagedStore)
        opened = workspace->openStores();
    PRDESK_TRY(opened);
    return workspace;
}

Result<void> Workspace::openStores()
{
    Result<std::unique_ptr<Database>> userData =
        Database::open(folders().dataOf(repo()) + u"/user.sqlite"_s, u"user"_s);
    PRDESK_TRY(userData);
    m_userData = std::move(*userData);

    m_cache.reset();
    const QString cachePath = folders().cacheOf(repo()) + u"/cache.sqlite"_s;
    if (QFile::exists(Database::damageMarker(cachePath))) {
        setAside(cachePath);
        m_notice = Tr::tr("The cache was damaged, so it was set aside. A sync rebuilds it; your own data is kept.");
    }
    Result<std::unique_ptr<Database>> cache = Database::open(cachePath, u"cache"_s);
    PRDESK_TRY(cache);
    m_cache = std::move(*cache);

    const Result<Repository> stored = Records(*m_cache).get<Repository>(u"repository"_s, {});
    PRDESK_TRY(stored);
    // The first release stored no login with a write, and the next sync may be another's.
    PRDESK_TRY(OutboxStore(*m_userData).assignLogin(stored->viewer));
    return adopt(*stored);
}

Result<void> Workspace::adopt(Repository repository)
{
    const Result<Scope> scope = Records(*m_userData).get<Scope>(u"scope"_s, {});
    PRDESK_TRY(scope);
    const Result<TemplateHabits> habits = Records(*m_cache).get<TemplateHabits>(u"template-habits"_s, {});
    PRDESK_TRY(habits);
    repository.viewerTeams = repository.knownTeams;
    for (const QString &team : scope->teams) {
        if (!repository.viewerTeams.contains(team, Qt::CaseInsensitive))
            repository.viewerTeams << team;
    }

    const QMutexLocker lock(&m_mutex);
    if (!m_templates || repository.pullTemplate != m_repository.pullTemplate
        || repository.otherTemplates != m_repository.otherTemplates || encode(*habits) != encode(m_habits))
        m_templates =
            std::make_unique<TemplateBook>(*m_profile, repository.pullTemplate, repository.otherTemplates, *habits);
    m_habits = *habits;
    m_repository = std::move(repository);
    m_scope = *scope;
    return {};
}

Repository Workspace::repository() const
{
    const QMutexLocker lock(&m_mutex);
    return m_repository;
}

TemplateBook Workspace::templates() const
{
    const QMutexLocker lock(&m_mutex);
    return *m_templates;
}

Scope Workspace::scope() const
{
    const QMutexLocker lock(&m_mutex);
    return m_scope;
}

Result<void> Workspace::setRepository(const Repository &repository)
{
    if (encode(repository) == encode(this->repository()))
        return {};
    PRDESK_TRY(Records(*m_cache).put(u"repository"_s, {}, repository));
    PRDESK_TRY(adopt(repository));
    emit repositoryChanged();
    return {};
}

TemplateHabits Workspace::templateHabits() const
{
    const QMutexLocker lock(&m_mutex);
    return m_habits;
}

Result<void> Workspace::setTemplateHabits(const TemplateHabits &habits)
{
    if (encode(habits) == encode(templateHabits()))
        return {};
    PRDESK_TRY(Records(*m_cache).put(u"template-habits"_s, {}, habits));
    PRDESK_TRY(adopt(repository()));
    emit repositoryChanged();
    return {};
}

Result<void> Workspace::setScope(const Scope &scope)
{
    PRDESK_TRY(Records(*m_userData).put(u"scope"_s, {}, scope));
    PRDESK_TRY(adopt(repository()));
    emit repositoryChanged();
    return {};
}

} // namespace prdesk
