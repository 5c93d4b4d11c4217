#pragma once

#include "domain/repository.h"
#include "domain/task.h"

#include <QDateTime>

namespace prdesk {

class Client;

struct RepositoryState
{
    Repository repository;
    QDateTime newestUpdate; ///< of any pull request
};

Result<RepositoryState> fetchRepository(Client &client, const Task &task);

/// The names of the checks that rulesets require on a branch. Empty on a server or plan that has no rulesets.
Result<QStringList> fetchRulesetChecks(Client &client, const QString &branch, const Task &task);

/// The viewer's teams, and their parents, in the repository's organisation, as ORG/SLUG. Empty if the token may not
/// ask.
Result<QStringList> fetchViewerTeams(Client &client, const QString &organisation, const Task &task);

} // namespace prdesk
