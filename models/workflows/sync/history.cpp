#include "workflows/sync/sync.h"

#include "domain/tr.h"
#include "store/pullstore.h"
#include "workflows/sync/fetchqueue.h"
#include "workflows/sync/intake.h"
#include "workflows/sync/landings.h"
#include "workflows/sync/syncstate.h"
#include "workflows/templatehabits.h"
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

Result<void> fetchByNumber(Workspace &workspace, const QList<int> &numbers, const Task &task)
{
    if (numbers.isEmpty())
        return {};
    FetchQueue queue(workspace, Pace::Background);
    queue.add(numbers);
    return queue.run(task);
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
            return fetchByNumber(workspace, missing, task);
        task.report(Tr::tr("Looking for deleted pull requests"), numbers->size() - unseen.size(), numbers->size());
        cursor = page->nextCursor;
    } while (!cursor.isEmpty());
    return fetchByNumber(workspace, missing + unseen.values(), task);
}

/// Those that GitHub spoiled in the page, and closed ones whose fuller record in the cache is out of date.
Result<void> fetchWantedAmong(Workspace &workspace, const PullBatch &page, const Task &task)
{
    const Result<QList<int>> wanted = PullStore(workspace.cache()).wanted();
    PRDESK_TRY(wanted);
    QList<int> numbers = page.unlisted;
    for (const FetchedPull &fetched : page.pulls) {
        if (fetched.pull.state != PullState::Open && wanted->contains(fetched.pull.number))
            numbers << fetched.pull.number;
    }
    return fetchByNumber(workspace, numbers, task);
}

Result<void> fetchChangedSince(Workspace &workspace, PullFetcher &fetcher, const QDateTime &since, const Task &task)
{
    QString cursor;
    do {
        const Result<StampPage> page = fetcher.listStamps(PullFetcher::Order::NewestUpdated, cursor);
        PRDESK_TRY(page);
        const Result<QList<int>> changed = changedAmong(workspace, page->stamps, since);
        PRDESK_TRY(changed);
        PRDESK_TRY(fetchByNumber(workspace, *changed, task));
        cursor = page->cursorUntil(since);
    } while (!cursor.isEmpty());
    return editSyncState(workspace, [&since](SyncState &state) {
        state.historySince = state.historySince.isValid() ? std::min(state.historySince, since) : since;
    });
}

Result<void> walkHistory(Workspace &workspace, PullFetcher &fetcher, const Task &task, int sparePoints)
{
    Result<SyncState> state = loadSyncState(workspace);
    PRDESK_TRY(state);
    while (!state->historyComplete) {
        PRDESK_TRY(checkSparePoints(workspace.github(), sparePoints));
        Result<PullBatch> page = fetcher.listHistory(state->historyCursor);
        PRDESK_TRY(page);
        PRDESK_TRY(markLandings(workspace, *page, Pace::Background, task));
        PRDESK_TRY(storeBatch(workspace, *page, [&] {
            return editSyncState(workspace, [&](SyncState &saved) {
                saved.historyCursor = page->nextCursor;
                saved.historyComplete = page->nextCursor.isEmpty();
                saved.historyDone += int(page->pulls.size() + page->unlisted.size());
                *state = saved;
            });
        }));
        PRDESK_TRY(fetchWantedAmong(workspace, *page, task));
        task.report(Tr::tr("Fetching history"), std::min(state->historyDone, page->total), page->total);
    }
    return reconcileHistory(workspace, fetcher, task);
}

} // namespace

Result<void> syncHistory(Workspace &workspace, const QDateTime &since, const Task &task, int sparePoints)
{
    // Verdicts rest on the repository's template, and on who the user is.
    if (workspace.repository().nodeId.isEmpty())
        PRDESK_TRY(refreshRepository(workspace, task));
    PullFetcher fetcher(workspace.github(), task, Pace::Background);
    const Result<void> fetched = withPageSizes(workspace, [&] {
        return since.isValid() ? fetchChangedSince(workspace, fetcher, since, task)
                               : walkHistory(workspace, fetcher, task, sparePoints);
    });
    return fetched ? learnTemplateHabits(workspace, task) : fetched;
}

} // namespace prdesk
