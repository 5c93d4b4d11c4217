#include "store/profile/profiles.h"

#include "domain/tr.h"
#include "store/profile/sections.h"

#include <QDir>

#include <algorithm>

namespace prdesk {

namespace {

QList<ClassValue> readClassValues(const ProfileTable &root, const char *key)
{
    QList<ClassValue> values;
    for (const ProfileTable &table : root.tables(key)) {
        values.append({.name = table.text("name"),
                       .chinese = table.text("zh"),
                       .covers = table.text("covers"),
                       .aliases = table.texts("aliases"),
                       .labels = table.texts("labels")});
        if (values.last().name.isEmpty())
            table.reject("name", Tr::tr("A category or type needs a “name”."));
    }
    return values;
}

WriteLimits readWriteLimits(const ProfileTable &table)
{
    const WriteLimits defaults;
    constexpr int most = 1'000'000'000;
    return {.secondsBetween = table.number("seconds_between", defaults.secondsBetween, 0, most),
            .perMinute = int(table.number("per_minute", defaults.perMinute, 1, most)),
            .perHour = int(table.number("per_hour", defaults.perHour, 1, most))};
}

const auto builtInFolder = u":/profiles"_s;

QFileInfoList profileFilesIn(const QString &folder)
{
    return QDir(folder).entryInfoList({u"*.toml"_s}, QDir::Files, QDir::Name);
}

bool appliesTo(const Profile &profile, const RepoId &repo)
{
    return std::ranges::any_of(profile.repositories,
                               [&repo](const QString &name) { return RepoId::parse(name).value_or({}) == repo; });
}

} // namespace

Result<Profile> loadProfile(const QString &path)
{
    Profile profile;
    const Result<QByteArray> digest = readProfileFile(path, [&profile](const ProfileTable &root) {
        profile.name = root.text("name");
        profile.repositories = root.texts("repositories");
        profile.taxonomy = {readClassValues(root, "categories"), readClassValues(root, "types")};
        profile.templates = readTemplateSettings(root.table("template"));
        profile.review = readReviewSettings(root.table("review"));
        profile.ci = readCiSettings(root.table("ci"));
        profile.logs = readLogSettings(root.table("logs"));
        profile.labeling = readLabelingSettings(root.table("labeling"));
        profile.maintainer = readMaintainerSettings(root.table("maintainer"));
        profile.notes = readNotesSettings(root.table("notes"));
        profile.landing = readLandingSettings(root.table("landing"));
        profile.writes = readWriteLimits(root.table("writes"));
    });
    PRDESK_TRY(digest);
    profile.digest = *digest;
    return profile;
}

Result<Profile> findProfile(const RepoId &repo, const QString &file, const QString &userFolder)
{
    if (!file.isEmpty())
        return loadProfile(file);
    if (repo.isNull())
        return loadProfile(u":/profiles/default.toml"_s);
    for (const QString &folder : {userFolder, builtInFolder}) {
        for (const QFileInfo &entry : profileFilesIn(folder)) {
            Result<Profile> profile = loadProfile(entry.filePath());
            if (!profile || appliesTo(*profile, repo))
                return profile;
        }
    }
    return loadProfile(u":/profiles/general.toml"_s);
}

Result<QList<Profile>> builtInProfiles()
{
    QList<Profile> profiles;
    for (const QFileInfo &entry : profileFilesIn(builtInFolder)) {
        const Result<Profile> profile = loadProfile(entry.filePath());
        PRDESK_TRY(profile);
        profiles.append(*profile);
    }
    return profiles;
}

} // namespace prdesk
