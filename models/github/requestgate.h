#pragma once

#include "domain/repository.h"
#include "github/client.h"
#include "github/querytime.h"

#include <QDeadlineTimer>

#include <array>
#include <condition_variable>
#include <mutex>

namespace prdesk {

/// What the threads that use one client share: how many requests are in flight, and GitHub's limits.
class RequestGate
{
public:
    enum class Api { Graph, Rest };

    /// Waits for a free slot, for a short rate limit to pass, and in the background for query time.
    Result<void> enter(Api api, Pace pace, const Task &task);
    void leave(Api api, QueryTime::Time entered);
    /// An empty budget holds back only its own API; any other limit holds both.
    void holdBack(Api api, const Error &rateLimit);

    /// Takes what the reply's headers say of a budget.
    void noteBudget(const HttpReply &reply);
    RateBudgets budgets() const;

private:
    mutable std::mutex m_mutex;
    std::condition_variable_any m_freed;
    int m_inFlight = 0;
    std::array<QDeadlineTimer, 2> m_heldUntil; ///< by Api
    QueryTime m_queryTime;
    RateBudgets m_budgets;
};

/// Whether a rate limit ends soon enough to be waited out without asking.
bool isShortWait(const Error &rateLimit);

} // namespace prdesk
