#pragma once

#include "domain/repository.h"
#include "github/transport.h"

#include <QDeadlineTimer>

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

    /// Takes what the reply's headers say of a budget.
    void noteBudget(const HttpReply &reply);
    RateBudgets budgets() const;

private:
    mutable std::mutex m_mutex;
    std::condition_variable_any m_freed;
    int m_inFlight = 0;
    QDeadlineTimer m_heldUntil;
    RateBudgets m_budgets;
};

/// Whether a rate limit ends soon enough to be waited out without asking.
bool isShortWait(const Error &rateLimit);

} // namespace prdesk
