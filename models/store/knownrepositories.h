#pragma once

#include "store/folders.h"

namespace prdesk {

/// The repositories that the user has set up, the most recently used first.
QList<RepoId> knownRepositories(const Folders &folders);
Result<void> rememberRepository(const Folders &folders, const RepoId &repo);
/// Takes it off the list. Its cache and the user's data stay.
Result<void> forgetRepository(const Folders &folders, const RepoId &repo);

} // namespace prdesk
