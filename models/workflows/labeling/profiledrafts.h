#pragma once

#include "domain/task.h"
#include "rules/template/profiledraft.h"

namespace prdesk {

class Workspace;

/// Whether a profile other than the general one applies.
bool hasOwnProfile(const Workspace &workspace);
/// From the cache, as if the repository had no profile.
Result<ProfileDraft> suggestProfile(Workspace &workspace, const Task &task);
/// As TOML, with comments.
QByteArray profileText(const ProfileDraft &draft);
/// Writes it among the user's profiles, and gives the path. It never replaces a file.
Result<QString> saveProfile(Workspace &workspace, const ProfileDraft &draft);

/// Whether the user has said that they want no profile for this repository.
Result<bool> isProfileDeclined(Workspace &workspace);
Result<void> declineProfile(Workspace &workspace);

} // namespace prdesk
