#pragma once

#include "live/coalescedjob.h"
#include "live/desk.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace prdesk {

class Client;

/// Keeps an open window current: decides when to sync, collect results, fetch history and send the outbox.
class Scheduler : public QObject
{
    Q_OBJECT

public:
    Scheduler(Desk &desk, const Client &github);

    const SyncStatus &status() const { return m_status; }

    void goOnline();
    void syncNow();
    void cancel();
    /// Fetches this pull request and its results once the user has dwelt on it; 0 for none.
    void watch(int number);
    /// Sends whatever is queued, unless the last attempt failed and its pause has not passed.
    void sendIfDue();
    void sendNow();

signals:
    void statusChanged();

private:
    using Finish = std::function<void()>;

    void tick();
    Job startSync(const Finish &finish);
    Job startCollecting(const Finish &finish);
    Job startHistory(const Finish &finish);
    Job startSending(const Finish &finish);
    void fetchWatched();
    Jobs::OnProgress progressOf(const CoalescedJob &job);
    void noteFailure(const Error &error);
    void noteUnlessPaused(const Result<void> &outcome);
    void publish();

    Desk &m_desk;
    const Client &m_github;
    SyncStatus m_status;
    bool m_online = false;
    bool m_maySend = false;   ///< once online, or asked to
    bool m_suspended = false; ///< until the user asks again
    int m_watched = 0;
    int m_watching = 0; ///< the one being fetched
    CoalescedJob m_sync;
    CoalescedJob m_collecting;
    CoalescedJob m_history;
    CoalescedJob m_sending;
    Job m_watchJob;
    QTimer m_ticks;
    QTimer m_watchDelay;
    QTimer m_sendPause;
    QDeadlineTimer m_nextSync;
    QDeadlineTimer m_nextFullSweep;
    QDeadlineTimer m_nextHistory;
};

} // namespace prdesk
