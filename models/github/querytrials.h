#pragma once

#include "domain/pullrequest.h"
#include "domain/repository.h"
#include "domain/task.h"

namespace prdesk {

class Client;

/// The names of the documents under `queries/` that only read.
QStringList readQueries();

/// Runs one of them as cheaply as it can be run, about this pull request, to see whether GitHub accepts it.
/// False if GitHub answered, but withheld something that prdesk can do without.
Result<bool> tryQuery(Client &client, const QString &name, const Repository &repository, const PullRequest &pull,
                      const Task &task);

} // namespace prdesk
