#pragma once

#include <chrono>

namespace prdesk {

/// How much to ask for at once. GitHub gives up on a query after ten seconds, and what it manages in that time
/// differs from one repository to the next, so the size follows the answers.
class PageSize
{
public:
    PageSize(int start, int most) : m_pulls(start), m_most(most) {}

    int pulls() const { return m_pulls; }
    /// For the connections inside a pull request.
    int inner() const { return m_inner; }

    /// After a time-out. False when there is nothing left to give up.
    bool shrink();
    void succeeded(std::chrono::milliseconds took);

private:
    int m_pulls;
    int m_most;
    int m_inner = 100;
    int m_cautiousFor = 0;
};

} // namespace prdesk
