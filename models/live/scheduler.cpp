#include "live/scheduler.h"

#include "github/client.h"
#include "live/budgets.h"
#include "workflows/ci/collect.h"
#include "workflows/outbox/outbox.h"
#include "workflows/sync/sync.h"
#include "workflows/sync/syncstate.h"
#include "workflows/workspace.h"

namespace prdesk {

namespace {

using namespace std::chrono_literals;

constexpr auto syncInterval = 1min;
constexpr auto fullSweepInterval = 5min;
constexpr auto historyCheckInterval = 6h;
constexpr auto watchDelay = 400ms;
/// The hourly budget is the user's, and their other tools need some too.
constexpr int sparePoints = 1000;

void noteSyncedAt(SyncStatus &status, const QDateTime &time)
{
    status.syncedAt = time;
    if (!status.firstSyncedAt.isValid())
        status.firstSyncedAt = time.addMSecs(-time.time().msec());
}

} // namespace

Scheduler::Scheduler(Desk &desk, const Client &github)
    : m_desk(desk),
      m_github(github),
      m_sync([this](const Finish &finish) { return startSync(finish); }),
      m_collecting([this](const Finish &finish) { return startCollecting(finish); }),
      m_history([this](const Finish &finish) { return startHistory(finish); }),
      m_sending([this](const Finish &finish) { return startSending(finish); })
{
    m_ticks.callOnTimeout(this, &Scheduler::tick);
    m_watchDelay.setSingleShot(true);
    m_watchDelay.callOnTimeout(this, &Scheduler::fetchWatched);
    m_sendPause.setSingleShot(true);
    m_sendPause.callOnTimeout(this, &Scheduler::sendIfDue);
    m_desk.run(
        Jobs::Lane::Quick, this, [](Workspace &workspace, const Task &) { return loadSyncState(workspace); },
        [this](const Result<SyncState> &state) {
            if (!state || m_status.syncedAt.isValid())
                return;
            noteSyncedAt(m_status, state->syncedAt);
            m_status.historyComplete = state->historyComplete;
            publish();
        });
}

void Scheduler::goOnline()
{
    m_online = m_maySend = true;
    m_ticks.start(5s);
    syncNow();
    watch(m_watched);
}

void Scheduler::syncNow()
{
    m_suspended = false;
    m_nextFullSweep = m_nextHistory = QDeadlineTimer(0);
    m_sync.request();
    publish();
}

void Scheduler::cancel()
{
    for (CoalescedJob *job : {&m_sync, &m_collecting, &m_history})
        job->cancel();
    m_nextSync = m_nextHistory = QDeadlineTimer(fullSweepInterval);
    publish();
}

void Scheduler::tick()
{
    if (m_suspended || m_sync.isRunning() || !m_nextSync.hasExpired())
        return;
    m_sync.request();
    publish();
    fetchWatched();
}

void Scheduler::publish()
{
    m_status.running = m_sync.isRunning() || m_collecting.isRunning() || m_history.isRunning();
    if (!m_status.running)
        m_status.progress = {};
    m_status.budgets = m_github.budgets();
    emit statusChanged();
}

/// One line of progress is shown, that of the most urgent work.
Jobs::OnProgress Scheduler::progressOf(const CoalescedJob &job)
{
    return [this, &job](const Progress &progress) {
        const CoalescedJob *shown =
            m_sync.isRunning() ? &m_sync : (m_collecting.isRunning() ? &m_collecting : &m_history);
        if (shown != &job)
            return;
        m_status.progress = progress;
        publish();
    };
}

void Scheduler::noteFailure(const Error &error)
{
    m_status.error = error;
    m_suspended = needsTheUser(error);
}

/// Background work pauses before it has used up the hourly budget, which is no failure.
void Scheduler::noteUnlessPaused(const Result<void> &outcome)
{
    if (!outcome && outcome.error().kind != Error::Kind::RateLimited)
        noteFailure(outcome.error());
}

Job Scheduler::startSync(const Finish &finish)
{
    const Sweep sweep = m_nextFullSweep.hasExpired() ? Sweep::All : Sweep::Busy;
    const auto done = [this, finish, sweep](const Result<void> &synced) {
        m_nextSync = QDeadlineTimer(synced ? syncInterval : pauseAfter(synced.error(), syncInterval));
        if (synced) {
            m_status.error.reset();
            noteSyncedAt(m_status, QDateTime::currentDateTimeUtc());
            if (sweep == Sweep::All)
                m_nextFullSweep = QDeadlineTimer(fullSweepInterval);
            m_collecting.request();
            if (!m_history.isRunning() && m_nextHistory.hasExpired())
                m_history.request();
            sendNow();
        } else {
            noteFailure(synced.error());
        }
        finish();
        publish();
    };
    return m_desk.run(
        Jobs::Lane::Slow, this,
        [sweep](Workspace &workspace, const Task &task) { return syncRecent(workspace, task, sweep); }, done,
        progressOf(m_sync));
}

Job Scheduler::startCollecting(const Finish &finish)
{
    const auto done = [this, finish](const Result<void> &collected) {
        noteUnlessPaused(collected);
        finish();
        publish();
    };
    return m_desk.run(
        Jobs::Lane::Slow, this,
        [](Workspace &workspace, const Task &task) { return collectResults(workspace, ResultsScope::Recent, task); },
        done, progressOf(m_collecting));
}

Job Scheduler::startHistory(const Finish &finish)
{
    const auto done = [this, finish](const Result<void> &fetched) {
        m_nextHistory = QDeadlineTimer(fetched ? historyCheckInterval : pauseAfter(fetched.error(), fullSweepInterval));
        m_status.historyComplete = m_status.historyComplete || fetched;
        noteUnlessPaused(fetched);
        finish();
        publish();
    };
    return m_desk.run(
        Jobs::Lane::Slow, this,
        [](Workspace &workspace, const Task &task) { return syncHistory(workspace, {}, task, sparePoints); }, done,
        progressOf(m_history));
}

void Scheduler::sendIfDue()
{
    const auto isDue = [this](const OutboxEntry &entry) { return entry.isDue(m_desk.repository().viewer); };
    if (m_maySend && !m_suspended && !m_sendPause.isActive() && !m_sending.isRunning()
        && std::ranges::any_of(m_desk.outbox(), isDue))
        m_sending.request();
}

void Scheduler::sendNow()
{
    m_maySend = true;
    m_suspended = false;
    m_sendPause.stop();
    sendIfDue();
}

Job Scheduler::startSending(const Finish &finish)
{
    return m_desk.run(Jobs::Lane::Slow, this, sendOutbox, [this, finish](const Result<void> &sent) {
        // Something may have been queued just as the last was sent, so a success is followed by a look too.
        m_sendPause.start(sent ? 100ms : pauseAfter(sent.error(), 30s));
        if (!sent && needsTheUser(sent.error())) {
            noteFailure(sent.error());
            publish();
        }
        finish();
    });
}

void Scheduler::watch(int number)
{
    m_watched = number;
    m_watchJob.cancel();
    m_watching = 0;
    m_watchDelay.start(watchDelay);
}

void Scheduler::fetchWatched()
{
    if (!m_online || m_suspended || m_watched == 0 || m_watching == m_watched)
        return;
    m_watching = m_watched;
    const auto fetch = [number = m_watched](Workspace &workspace, const Task &task) -> Result<void> {
        PRDESK_TRY(refreshPulls(workspace, {number}, task));
        return collectResultsOf(workspace, number, task, ResultsScope::Recent);
    };
    // The sync reports a lost network, and each check says for itself why it has no results.
    m_watchJob = m_desk.run(Jobs::Lane::Slow, this, fetch, [this](const Result<void> &) {
        m_watching = 0;
        publish();
    });
}

} // namespace prdesk
