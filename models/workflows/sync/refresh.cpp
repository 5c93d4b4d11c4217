#include "workflows/sync/sync.h"

#include "domain/tr.h"
#include "github/repositorystate.h"
#include "store/pullstore.h"
#include "workflows/sync/fetchqueue.h"
#include "workflows/sync/syncstate.h"
#include "workflows/workspace.h"

namespace prdesk {

namespace {

/// Gives those that had to be set aside.
Result<QMap<int, Error>> fetchNow(Workspace &workspace, const QList<int> &numbers, const Task &task)
{
    if (numbers.isEmpty())
        return QMap<int, Error>();
    // Verdicts rest on the repository's template, and on who the user is.
    if (workspace.repository().nodeId.isEmpty())
        PRDESK_TRY(refreshRepository(workspace, task));
    FetchQueue queue(workspace, numbers.size() == 1 ? Pace::Prompt : Pace::Background);
    queue.add(numbers);
    PRDESK_TRY(withPageSizes(workspace, [&] { return queue.run(task); }));
    return queue.failed();
}

Result<void> reportFailed(const QMap<int, Error> &failed)
{
    if (failed.isEmpty())
        return {};
    const QString which = Tr::tr("%Ln pull requests could not be fetched", nullptr, int(failed.size()));
    return Error{failed.first().kind,
                 u"%1 (#%2). %3"_s.arg(which, QString::number(failed.firstKey()), failed.first().message)};
}

} // namespace

Result<void> storeRepository(Workspace &workspace, Repository repository)
{
    if (const Repository known = workspace.repository(); known.viewer == repository.viewer)
        repository.knownTeams = known.knownTeams;
    return workspace.setRepository(repository);
}

Result<void> refreshRepository(Workspace &workspace, const Task &task)
{
    const Result<RepositoryState> state = fetchRepository(workspace.github(), task);
    PRDESK_TRY(state);
    return storeRepository(workspace, state->repository);
}

Result<void> refreshPulls(Workspace &workspace, const QList<int> &numbers, const Task &task)
{
    const Result<QMap<int, Error>> failed = fetchNow(workspace, numbers, task);
    PRDESK_TRY(failed);
    return reportFailed(*failed);
}

Result<void> fetchMissingPulls(Workspace &workspace, const QList<int> &numbers, const Task &task)
{
    const PullStore pulls(workspace.cache());
    QList<int> missing;
    for (const int number : numbers) {
        const Result<std::optional<CachedStamp>> cached = pulls.stamp(number);
        PRDESK_TRY(cached);
        if (!*cached || (*cached)->open)
            missing << number;
    }
    Result<QMap<int, Error>> failed = fetchNow(workspace, missing, task);
    PRDESK_TRY(failed);
    for (const int number : failed->keys()) {
        const Result<std::optional<PullRequest>> remains = pulls.find(number);
        PRDESK_TRY(remains);
        if (*remains && !(*remains)->headOid.isEmpty())
            failed->remove(number);
    }
    return reportFailed(*failed);
}

} // namespace prdesk
