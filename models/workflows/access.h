#pragma once

#include "domain/repository.h"
#include "domain/task.h"

namespace prdesk {

struct Access
{
    RepoId repo; ///< as GitHub spells it
    QString viewer;
    QString typedToken;
    bool tokenKept = true; ///< false when a typed token lasts only for this run, for want of a keychain
};

/// Checks that a token can read a repository, and keeps it in the keychain if it was typed.
/// With none typed, it checks the one that findToken gives.
Result<Access> verifyAccess(const RepoId &repo, const QString &typedToken, const Task &task);

} // namespace prdesk
