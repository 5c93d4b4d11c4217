#pragma once

#include "domain/pullrequest.h"
#include "domain/repository.h"
#include "domain/task.h"

namespace prdesk {

class Client;

/// The names of the documents under `queries/` that only read.
QStringList readQueries();

struct QueryTrial
{
    QString name;
    /// False if GitHub answered, but withheld something that prdesk can do without.
    std::function<Result<bool>()> run;
};

/// One for each read query, those put together in code too: as cheap as it can be, and about this pull request.
/// They refer to the arguments.
QList<QueryTrial> queryTrials(Client &client, const Repository &repository, const PullRequest &pull, const Task &task);

} // namespace prdesk
