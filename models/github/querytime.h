#pragma once

#include <chrono>
#include <deque>

namespace prdesk {

/// GitHub allows 60 s of GraphQL time in any minute and reports none of it, so response times are summed here.
class QueryTime
{
public:
    using Time = std::chrono::steady_clock::time_point;

    /// In the order of their ends.
    void add(Time start, Time end);
    /// Whether one more query fits, if it and those in flight take as long as the slowest of the last minute.
    /// Five seconds are kept for what the user waits for.
    bool hasRoom(Time now, int inFlight) const;

private:
    struct Span
    {
        Time start;
        Time end;
    };

    std::deque<Span> m_spans;
};

} // namespace prdesk
