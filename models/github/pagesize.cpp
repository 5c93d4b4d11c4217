#include "github/pagesize.h"

#include <algorithm>

namespace prdesk {

bool PageSize::shrink()
{
    constexpr int smallestInner = 12;
    // Each time-out costs extra points, so a size that failed is not tried again soon.
    m_cautiousFor = 20;
    if (m_pulls > 1)
        m_pulls /= 2;
    else if (m_inner > smallestInner)
        m_inner /= 2;
    else
        return false;
    return true;
}

void PageSize::succeeded(std::chrono::milliseconds took)
{
    if (m_cautiousFor > 0) {
        --m_cautiousFor;
    } else if (took < std::chrono::seconds(3)) {
        m_inner = 100;
        m_pulls = std::min(m_most, 2 * m_pulls);
    }
}

} // namespace prdesk
