#include "workflows/sync/sync.h"

#include "domain/tr.h"
#include "store/pullstore.h"
#include "workflows/sync/intake.h"
#include "workflows/sync/syncstate.h"
#include "workflows/workspace.h"

namespace prdesk {

namespace {

Result<void> checkSparePoints(const Client &client, int sparePoints)
{
    if (const std::optional<RateBudget> points = client.budgets().graphql; !points || points->left >= sparePoints)
        return {};
    constexpr int pauseSeconds = 15 * 60;
    return Error{Error::Kind::RateLimited,
                 Tr::tr("History is paused, to leave some of GitHub's hourly budget for other work."),
                 QDateTime::currentDateTimeUtc().addSecs(pauseSeconds)};
}

/// A closed pull request that is deleted leaves no trace but in the count.
Result<void> reconcileHistory(Workspace &workspace, PullFetcher &fetcher, const Task &task)
{
    const PullStore pulls(workspace.cache());
    const Result<QList<int>> numbers = pulls.numbers();
    PRDESK_TRY(numbers);
    QSet<int> unseen(numbers->begin(), numbers->end());
    QList<int> missing;
    QString cursor;
    do {
        const Result<StampPage> page = fetcher.listStamps(PullFetcher::Order::NewestCreated, cursor);
        PRDESK_TRY(page);
        for (const PullStamp &stamp : page->stamps) {
            if (!unseen.remove(stamp.number))
                missing << stamp.number;
        }
        if (numbers->size() + missing.size() == page->total && !page->nextCursor.isEmpty())
            return refreshPulls(workspace, missing, task);
        task.report(Tr::tr("Looking for deleted pull requests"), numbers->size() - unseen.size(), numbers->size());
        cursor = page->nextCursor;
    } while (!cursor.isEmpty());
    return refreshPulls(workspace, missing + unseen.values(), task);
}

Result<void> fetchChangedSince(Workspace &workspace, PullFetcher &fetcher, const QDateTime &since, const Task &task)
{
    QString cursor;
    do {
        const Result<StampPage> page = fetcher.listStamps(PullFetcher::Order::NewestUpdated, cursor);
        PRDESK_TRY(page);
        const Result<QList<int>> changed = changedAmong(workspace, page->stamps, since);
        PRDESK_TRY(changed);
        PRDESK_TRY(refreshPulls(workspace, *changed, task));
        cursor = page->cursorUntil(since);
    } while (!cursor.isEmpty());
    return {};
}

} // namespace

Result<void> syncHistory(Workspace &workspace, const QDateTime &since, const Task &task, int sparePoints)
{
    Result<SyncState> state = loadSyncState(workspace);
    PRDESK_TRY(state);
    PullFetcher fetcher(workspace.github(), task);
    if (since.isValid())
        return fetchChangedSince(workspace, fetcher, since, task);
    while (!state->historyComplete) {
        PRDESK_TRY(checkSparePoints(workspace.github(), sparePoints));
        const Result<PullBatch> page = fetcher.listHistory(state->historyCursor);
        PRDESK_TRY(page);
        PRDESK_TRY(storeBatch(workspace, *page, [&] {
            return editSyncState(workspace, [&](SyncState &saved) {
                saved.historyCursor = page->nextCursor;
                saved.historyComplete = page->nextCursor.isEmpty();
                saved.historyDone += int(page->pulls.size());
                *state = saved;
            });
        }));
        task.report(Tr::tr("Fetching history"), std::min(state->historyDone, page->total), page->total);
    }
    return reconcileHistory(workspace, fetcher, task);
}

} // namespace prdesk
