#include "store/folders.h"

#include "domain/tr.h"

#include <QStandardPaths>

namespace prdesk {

namespace {

QString folderNameOf(const RepoId &repo)
{
    return u"/%1/%2"_s.arg(repo.host, repo.fullName()).toLower().replace(u':', u'_');
}

} // namespace

Folders Folders::standard()
{
    const auto folder = [](QStandardPaths::StandardLocation location) {
        return QStandardPaths::writableLocation(location) + u"/prdesk"_s;
    };
    return {folder(QStandardPaths::GenericCacheLocation), folder(QStandardPaths::GenericDataLocation),
            folder(QStandardPaths::GenericConfigLocation)};
}

Folders Folders::under(const QString &root)
{
    return {root + u"/cache/prdesk"_s, root + u"/data/prdesk"_s, root + u"/config/prdesk"_s};
}

QString Folders::cacheOf(const RepoId &repo) const
{
    return cache + folderNameOf(repo);
}

QString Folders::dataOf(const RepoId &repo) const
{
    return data + folderNameOf(repo);
}

QString Folders::profiles() const
{
    return config + u"/profiles"_s;
}

QString Folders::settingsFile() const
{
    return config + u"/prdesk.ini"_s;
}

} // namespace prdesk
