#pragma once

#include "domain/repository.h"

namespace prdesk {

/// Where prdesk keeps its files.
struct Folders
{
    QString cache;
    QString data;
    QString config;

    /// The XDG folders, or their equals on other systems.
    static Folders standard();
    static Folders under(const QString &root);

    QString cacheOf(const RepoId &repo) const;
    QString dataOf(const RepoId &repo) const;
    QString profiles() const;
    QString settingsFile() const;
};

} // namespace prdesk
