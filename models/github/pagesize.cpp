#include "github/pagesize.h"

#include <algorithm>

namespace prdesk {

bool PageSize::shrink(int asked)
{
    constexpr int smallestInner = 6;
    // Each time-out costs extra points, so a size that failed is not tried again soon.
    cautiousFor = 30;
    if (asked > 1)
        pulls = asked / 2;
    else if (inner > smallestInner)
        inner /= 2;
    else
        return false;
    return true;
}

void PageSize::succeeded(int asked, std::chrono::milliseconds took, int most)
{
    if (cautiousFor > 0) {
        --cautiousFor;
    } else if (took < std::chrono::seconds(3)) {
        if (inner < 100)
            inner = std::min(100, 2 * inner + 1);
        else if (asked >= pulls)
            pulls = std::min(most, 2 * pulls);
    }
}

PageSize PageSizes::of(const QueryKind &kind) const
{
    const QMutexLocker lock(&m_mutex);
    return m_sizes.value(QString::fromLatin1(kind.name), {kind.start});
}

void PageSizes::keep(const QueryKind &kind, const PageSize &size)
{
    const QMutexLocker lock(&m_mutex);
    m_sizes.insert(QString::fromLatin1(kind.name), size);
}

void PageSizes::succeeded(const QueryKind &kind, int asked, std::chrono::milliseconds took)
{
    const QMutexLocker lock(&m_mutex);
    PageSize size = of(kind);
    size.succeeded(asked, took, kind.most);
    keep(kind, size);
}

void PageSizes::reset(const QueryKind &kind)
{
    keep(kind, {kind.start});
}

QMap<QString, PageSize> PageSizes::all() const
{
    const QMutexLocker lock(&m_mutex);
    return m_sizes;
}

void PageSizes::recall(QMap<QString, PageSize> sizes)
{
    const QMutexLocker lock(&m_mutex);
    sizes.insert(m_sizes);
    m_sizes = std::move(sizes);
}

} // namespace prdesk
