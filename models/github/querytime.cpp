#include "github/querytime.h"

#include <algorithm>

namespace prdesk {

namespace {

constexpr std::chrono::seconds countedSpan{60};
constexpr std::chrono::seconds backgroundShare{55};
/// GitHub stops work then, however long its answer takes to arrive.
constexpr std::chrono::seconds longestQuery{10};

} // namespace

void QueryTime::add(Time start, Time end)
{
    m_spans.push_back({std::max(start, end - longestQuery), end});
    while (m_spans.front().end <= end - countedSpan)
        m_spans.pop_front();
}

bool QueryTime::hasRoom(Time now, int inFlight) const
{
    Time::duration spent{};
    Time::duration slowest{};
    for (const Span &span : m_spans) {
        if (span.end <= now - countedSpan)
            continue;
        spent += span.end - std::max(span.start, now - countedSpan);
        slowest = std::max(slowest, span.end - span.start);
    }
    return spent + (inFlight + 1) * slowest <= backgroundShare;
}

} // namespace prdesk
