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

} // namespace prdesk
