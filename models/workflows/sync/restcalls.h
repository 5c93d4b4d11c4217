#pragma once

#include "domain/result.h"

#include <mutex>

namespace prdesk {

/// The REST calls of one sync. A failing one takes several attempts, so after a few in a row the rest are not made.
class RestCalls
{
public:
    template<typename Call>
    auto make(const Call &call) -> decltype(call())
    {
        constexpr int mostFailuresInARow = 5;
        if (const std::scoped_lock lock(m_mutex); m_failures >= mostFailuresInARow)
            return m_lastError;
        auto result = call();
        const std::scoped_lock lock(m_mutex);
        m_failures = !result && result.error().isTransient() ? m_failures + 1 : 0;
        if (!result)
            m_lastError = result.error();
        return result;
    }

private:
    std::mutex m_mutex;
    int m_failures = 0;
    Error m_lastError;
};

} // namespace prdesk
