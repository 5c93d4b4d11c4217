#include "workflows/sync/sync.h"

#include "github/pullfetcher.h"
#include "github/repositorystate.h"
#include "store/pullstore.h"
#include "workflows/sync/fetchqueue.h"
#include "workflows/workspace.h"

namespace prdesk {

Result<void> refreshPulls(Workspace &workspace, const QList<int> &numbers, const Task &task)
{
    if (numbers.isEmpty())
        return {};
    // Verdicts rest on the repository's template, and on who the user is.
    if (workspace.repository().nodeId.isEmpty()) {
        const Result<RepositoryState> state = fetchRepository(workspace.github(), task);
        PRDESK_TRY(state);
        PRDESK_TRY(workspace.setRepository(state->repository));
    }
    FetchQueue queue(workspace);
    queue.add(numbers);
    return queue.run(task);
}

Result<void> fetchMissingPulls(Workspace &workspace, const QList<int> &numbers, const Task &task)
{
    QList<int> missing;
    for (const int number : numbers) {
        const Result<std::optional<CachedStamp>> cached = PullStore(workspace.cache()).stamp(number);
        PRDESK_TRY(cached);
        if (!*cached || (*cached)->open)
            missing << number;
    }
    return refreshPulls(workspace, missing, task);
}

} // namespace prdesk
