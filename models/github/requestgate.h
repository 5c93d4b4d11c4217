#pragma once

#include "domain/task.h"

#include <QDeadlineTimer>

#include <atomic>
#include <condition_variable>
#include <mutex>

namespace prdesk {

/// What the threads that use one client share: how many requests are in flight, and a rate limit that holds them all.
class RequestGate
{
public:
    /// Waits for a free slot, and for a short rate limit to pass.
    Result<void> enter(const Task &task);
    void leave();
    void holdBack(const Error &rateLimit);

    std::atomic<int> pointsLeft = -1;
    std::atomic<qint64> shortOfRequestsUntil = 0; ///< in seconds since the epoch, by our own clock

private:
    std::mutex m_mutex;
    std::condition_variable_any m_freed;
    int m_inFlight = 0;
    QDeadlineTimer m_heldUntil;
};

/// Whether a rate limit ends soon enough to be waited out without asking.
bool isShortWait(const Error &rateLimit);

} // namespace prdesk
