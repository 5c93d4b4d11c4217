#include "workflows/sync/sync.h"

#include "domain/logging.h"
#include "domain/tr.h"
#include "domain/utc.h"
#include "github/repositorystate.h"
#include "store/database.h"
#include "store/pullstore.h"
#include "workflows/judging.h"
#include "workflows/pulls.h"
#include "workflows/sync/concurrently.h"
#include "workflows/sync/fetchqueue.h"
#include "workflows/sync/intake.h"
#include "workflows/sync/setaside.h"
#include "workflows/sync/syncstate.h"
#include "workflows/templatehabits.h"
#include "workflows/workspace.h"

#include <algorithm>
#include <atomic>

namespace prdesk {

namespace {

/// A change may become visible after others with later stamps.
constexpr qint64 overlapSeconds = 5 * 60;
constexpr qsizetype pulsesPerRequest = 100;

/// One pass over what may have changed. Whatever it finds is noted as wanted before anything depends on that.
class RecentSync
{
public:
    RecentSync(Workspace &workspace, Sweep sweep, Retry retry)
        : m_workspace(workspace),
          m_pulls(workspace.cache()),
          m_queue(workspace, Pace::Background),
          m_sweep(sweep),
          m_retry(retry)
    {}

    Result<void> run(const Task &task);

private:
    Result<void> want(const QList<int> &numbers);
    Result<void> adoptRepository(const Repository &repository);
    Result<void> readTeams(const SyncState &state, const Task &task);
    Result<void> queueWanted();
    Result<void> listOpen(QString cursor, const Task &task);
    Result<void> followChanges(const QDateTime &watermark, const Task &task);
    Result<QList<CachedStamp>> sweepTargets();
    Result<void> sweep(const QList<CachedStamp> &targets, const Task &task);
    Result<void> fillGaps(const Task &task);
    Result<void> awaitMergeability(const Task &task);
    Result<void> retrySetAside(const Task &task);

    Workspace &m_workspace;
    PullStore m_pulls;
    FetchQueue m_queue;
    Sweep m_sweep;
    Retry m_retry;
    QMap<int, SetAside> m_setAside; ///< as the sync began
};

Result<void> RecentSync::want(const QList<int> &numbers)
{
    PRDESK_TRY(m_pulls.setWanted(numbers, true));
    m_queue.add(numbers);
    return {};
}

/// Renaming or deleting a label moves no pull request's stamp.
Result<void> RecentSync::adoptRepository(const Repository &repository)
{
    QSet<QString> gone;
    for (const Label &label : m_workspace.repository().labels)
        gone << label.name;
    for (const Label &label : repository.labels)
        gone.remove(label.name);
    if (!gone.isEmpty()) {
        const Result<QList<SummaryPtr>> rows = loadSummaries(m_workspace, Which::Open);
        PRDESK_TRY(rows);
        QList<int> relabelled;
        for (const SummaryPtr &row : *rows) {
            if (std::ranges::any_of(row->labels, [&gone](const QString &name) { return gone.contains(name); }))
                relabelled << row->number;
        }
        PRDESK_TRY(want(relabelled));
    }
    return storeRepository(m_workspace, repository);
}

Result<void> RecentSync::readTeams(const SyncState &state, const Task &task)
{
    const Repository before = m_workspace.repository();
    if (state.teamsOf == before.viewer && isWithinAnHour(state.teamsReadAt))
        return {};
    const Result<QStringList> teams = fetchViewerTeams(m_workspace.github(), before.fullName.section(u'/', 0, 0), task);
    if (!teams) {
        qCWarning(syncLog, "The viewer's teams could not be read. %s", qPrintable(teams.error().message));
        return task.proceed();
    }
    Repository repository = m_workspace.repository();
    repository.knownTeams = *teams;
    PRDESK_TRY(m_workspace.setRepository(repository));
    return editSyncState(m_workspace, [&before](SyncState &saved) {
        saved.teamsOf = before.viewer;
        saved.teamsReadAt = QDateTime::currentDateTimeUtc();
    });
}

Result<void> RecentSync::queueWanted()
{
    const Result<QList<int>> wanted = m_pulls.wanted();
    PRDESK_TRY(wanted);
    m_queue.add(*wanted);
    return {};
}

Result<void> RecentSync::listOpen(QString cursor, const Task &task)
{
    PullFetcher fetcher(m_workspace.github(), task, Pace::Background);
    do {
        const Result<PullBatch> page = fetcher.listOpen(cursor);
        PRDESK_TRY(page);
        cursor = page->nextCursor;
        PRDESK_TRY(storeBatch(m_workspace, *page, [&] {
            return editSyncState(m_workspace, [&cursor](SyncState &state) {
                state.openCursor = cursor;
                state.openListed = cursor.isEmpty();
            });
        }));
        PRDESK_TRY(queueWanted());
    } while (!cursor.isEmpty());
    return {};
}

Result<void> RecentSync::followChanges(const QDateTime &watermark, const Task &task)
{
    PullFetcher fetcher(m_workspace.github(), task, Pace::Background);
    const QDateTime oldest = watermark.addSecs(-overlapSeconds);
    // What changes during the walk jumps ahead of it, so only the top of the first page is safe to resume from.
    QDateTime top;
    QString cursor;
    do {
        const Result<StampPage> page = fetcher.listStamps(PullFetcher::Order::NewestUpdated, cursor);
        PRDESK_TRY(page);
        if (cursor.isEmpty())
            top = page->stamps.value(0).updatedAt;
        const Result<QList<int>> changed = changedAmong(m_workspace, page->stamps, oldest);
        PRDESK_TRY(changed);
        PRDESK_TRY(want(*changed));
        cursor = page->cursorUntil(oldest);
    } while (!cursor.isEmpty());
    return top.isValid() ? editSyncState(m_workspace, [&top](SyncState &state) { state.watermark = top; })
                         : Result<void>();
}

Result<QList<CachedStamp>> RecentSync::sweepTargets()
{
    Result<QList<CachedStamp>> open = m_pulls.openStamps();
    PRDESK_TRY(open);
    const QString version = fetchVersion(m_workspace);
    QList<int> outdated;
    for (const CachedStamp &stamp : std::as_const(*open)) {
        if (stamp.version != version)
            outdated << stamp.number;
    }
    PRDESK_TRY(m_pulls.setWanted(outdated, true));
    // One that GitHub cannot answer for would spoil the sweep of the others.
    open->removeIf([&](const CachedStamp &stamp) {
        return stamp.depth != PullRequest::Depth::Full || stamp.pulse.isEmpty() || stamp.version != version;
    });
    if (m_sweep == Sweep::All)
        return open;

    const Result<QList<SummaryPtr>> rows = loadSummaries(m_workspace, Which::Open);
    PRDESK_TRY(rows);
    QSet<int> running;
    for (const SummaryPtr &row : *rows) {
        if (row->ci == CiState::Pending)
            running << row->number;
    }
    const QDateTime lately = open->value(0).updatedAt.addDays(-1);
    std::stable_partition(open->begin(), open->end(), [&](const CachedStamp &stamp) {
        return running.contains(stamp.number) && stamp.updatedAt > lately;
    });
    return open->mid(0, pulsesPerRequest);
}

Result<void> RecentSync::sweep(const QList<CachedStamp> &targets, const Task &task)
{
    std::atomic<qsizetype> next = 0;
    const Step sweeper = [&](const Task &own) -> Result<void> {
        PullFetcher fetcher(m_workspace.github(), own, Pace::Background);
        for (qsizetype start = 0; (start = next.fetch_add(pulsesPerRequest)) < targets.size();) {
            own.report(Tr::tr("Looking for changes"), start, targets.size());
            const QList<CachedStamp> cached = targets.mid(start, pulsesPerRequest);
            QStringList ids;
            for (const CachedStamp &stamp : cached)
                ids << stamp.nodeId;
            const Result<QList<Pulse>> pulses = fetcher.pulses(ids);
            PRDESK_TRY(pulses);
            QList<int> changed;
            for (qsizetype index = 0; index < cached.size(); ++index) {
                const Pulse &pulse = pulses->at(index);
                if (pulse.digest != cached[index].pulse
                    || (pulse.mergeable != Mergeable::Unknown && pulse.mergeable != cached[index].mergeable))
                    changed << cached[index].number;
            }
            PRDESK_TRY(want(changed));
        }
        return {};
    };
    return runConcurrently({sweeper, sweeper}, task);
}

/// The first reading of `mergeable` only sets GitHub to work on it.
Result<void> RecentSync::awaitMergeability(const Task &task)
{
    Result<QList<CachedStamp>> unknown = m_pulls.openStamps();
    PRDESK_TRY(unknown);
    const QDateTime lately = QDateTime::currentDateTimeUtc().addSecs(-overlapSeconds);
    unknown->removeIf([&lately](const CachedStamp &stamp) {
        return stamp.mergeable != Mergeable::Unknown || stamp.requestedAt < lately || stamp.pulse.isEmpty();
    });
    if (unknown->isEmpty())
        return {};
    PRDESK_TRY(task.sleep(4 * m_workspace.github().retryDelay()));
    return sweep(*unknown, task);
}

Result<void> RecentSync::fillGaps(const Task &task)
{
    const Result<QList<CachedStamp>> open = m_pulls.openStamps();
    PRDESK_TRY(open);
    if (m_sweep == Sweep::All && open->size() < m_workspace.repository().openCount)
        PRDESK_TRY(listOpen({}, task));
    const Result<QList<int>> originals = summariesOf(m_workspace).missingOriginals();
    PRDESK_TRY(originals);
    m_queue.add(*originals);
    return awaitMergeability(task);
}

Result<void> RecentSync::retrySetAside(const Task &task)
{
    constexpr qsizetype mostAlone = 10;
    const Result<QMap<int, SetAside>> now = loadSetAside(m_workspace);
    PRDESK_TRY(now);
    QList<QList<int>> runs(1);
    for (auto entry = now->begin(); entry != now->end(); ++entry) {
        const bool untried = entry->attempts == m_setAside.value(entry.key()).attempts;
        if (!untried || (m_retry == Retry::WhenDue && entry->retryAt > QDateTime::currentDateTimeUtc()))
            continue;
        // In a batch, it would have to be found again among the others.
        if (entry->part == SetAside::Part::Pull && runs.size() <= mostAlone)
            runs.append(QList<int>{entry.key()});
        else
            runs.first() << entry.key();
    }
    for (const QList<int> &numbers : std::as_const(runs)) {
        m_queue.add(numbers);
        if (Result<void> fetched = m_queue.run(task); !fetched && fetched.error().kind != Error::Kind::TimedOut)
            return fetched;
    }
    return {};
}

Result<void> RecentSync::run(const Task &task)
{
    task.report(Tr::tr("Looking for changes"));
    const Result<RepositoryState> now = fetchRepository(m_workspace.github(), task);
    PRDESK_TRY(now);
    PRDESK_TRY(adoptRepository(now->repository));

    const Result<SyncState> state = loadSyncState(m_workspace);
    PRDESK_TRY(state);
    if (!state->watermark.isValid()) {
        const QDateTime start =
            now->newestUpdate.isValid() ? now->newestUpdate : QDateTime::fromSecsSinceEpoch(0, utcZone);
        PRDESK_TRY(editSyncState(m_workspace, [&start](SyncState &fresh) { fresh.watermark = start; }));
    }
    const Result<QList<CachedStamp>> targets = sweepTargets();
    PRDESK_TRY(targets);
    PRDESK_TRY(queueWanted());
    const Result<QMap<int, SetAside>> setAside = loadSetAside(m_workspace);
    PRDESK_TRY(setAside);
    m_setAside = *setAside;

    // These few calls take the slot that is free while the first page of a listing is on its way.
    const Step readSurroundings = [&](const Task &own) -> Result<void> {
        PRDESK_TRY(m_queue.rulesets().refresh(own));
        PRDESK_TRY(readTeams(*state, own));
        return queueWanted();
    };
    const Step findChanges = [&](const Task &own) -> Result<void> {
        if (!state->openListed)
            PRDESK_TRY(listOpen(state->openCursor, own));
        if (state->watermark.isValid())
            PRDESK_TRY(followChanges(state->watermark, own));
        return sweep(*targets, own);
    };
    PRDESK_TRY(m_queue.run(task, [&](const Task &own) {
        return runConcurrently({findChanges, readSurroundings}, own);
    }));
    PRDESK_TRY(m_queue.run(task, [this](const Task &own) { return fillGaps(own); }));
    PRDESK_TRY(retrySetAside(task));
    PRDESK_TRY(learnTemplateHabits(m_workspace, task));
    PRDESK_TRY(rejudgeStale(m_workspace, Which::Open, task));
    return editSyncState(m_workspace, [](SyncState &done) { done.syncedAt = QDateTime::currentDateTimeUtc(); });
}

} // namespace

Result<void> syncRecent(Workspace &workspace, const Task &task, Sweep sweep, Retry retry)
{
    return withPageSizes(workspace, [&] { return RecentSync(workspace, sweep, retry).run(task); });
}

} // namespace prdesk
