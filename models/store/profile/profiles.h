#pragma once

#include "domain/profile/profile.h"
#include "domain/repository.h"

namespace prdesk {

Result<Profile> loadProfile(const QString &path);

/// The profile for a repository: the given file, else one in `userFolder` that names the repository, else a
/// built-in one that does, else the general one. With no repository, the built-in default.
Result<Profile> findProfile(const RepoId &repo, const QString &file, const QString &userFolder);

Result<QList<Profile>> builtInProfiles();

} // namespace prdesk
