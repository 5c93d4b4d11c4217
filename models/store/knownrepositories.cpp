#include "store/knownrepositories.h"

#include "domain/tr.h"

#include <QSettings>

namespace prdesk {

namespace {

constexpr QStringView repositoriesKey = u"repositories";

Result<void> saveRepositories(const Folders &folders, const QList<RepoId> &repos)
{
    QStringList names;
    for (const RepoId &repo : repos)
        names << repo.toString();
    QSettings settings(folders.settingsFile(), QSettings::IniFormat);
    settings.setValue(repositoriesKey, names);
    settings.sync();
    if (settings.status() != QSettings::NoError)
        return Error{Error::Kind::Storage, Tr::tr("Cannot write the settings to %1.").arg(settings.fileName())};
    return {};
}

} // namespace

QList<RepoId> knownRepositories(const Folders &folders)
{
    QList<RepoId> repos;
    const QSettings settings(folders.settingsFile(), QSettings::IniFormat);
    for (const QString &name : settings.value(repositoriesKey).toStringList()) {
        if (const Result<RepoId> repo = RepoId::parse(name))
            repos << *repo;
    }
    return repos;
}

Result<void> rememberRepository(const Folders &folders, const RepoId &repo)
{
    QList<RepoId> repos = knownRepositories(folders);
    repos.removeAll(repo);
    repos.prepend(repo);
    return saveRepositories(folders, repos);
}

Result<void> forgetRepository(const Folders &folders, const RepoId &repo)
{
    QList<RepoId> repos = knownRepositories(folders);
    repos.removeAll(repo);
    return saveRepositories(folders, repos);
}

} // namespace prdesk
