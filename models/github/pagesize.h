#pragma once

#include <QMap>
#include <QMutex>
#include <QString>

#include <chrono>

namespace prdesk {

/// Queries of one weight, which share a page size.
struct QueryKind
{
    const char *name;
    int start;
    int most;
};

/// How much to ask for at once. GitHub gives up on a query after ten seconds, and what it manages in that time
/// differs from one repository to the next, so the size follows the answers.
struct PageSize
{
    int pulls = 1;
    int inner = 100;     ///< for the connections inside a pull request
    int cautiousFor = 0; ///< answers to come before it may grow

    /// After a query for `asked` things was too heavy. False when there is nothing left to give up.
    bool shrink(int asked);
    void succeeded(int asked, std::chrono::milliseconds took, int most);

    bool operator==(const PageSize &) const = default;
};

/// The sizes that worked, shared by all the threads of a client.
class PageSizes
{
public:
    PageSize of(const QueryKind &kind) const;
    void keep(const QueryKind &kind, const PageSize &size);
    void succeeded(const QueryKind &kind, int asked, std::chrono::milliseconds took);
    /// For when one bad pull request, and not the size, was the trouble.
    void reset(const QueryKind &kind);

    /// By the name of their kind.
    QMap<QString, PageSize> all() const;
    /// Takes over what an earlier run learned, for the kinds of which this one knows nothing.
    void recall(QMap<QString, PageSize> sizes);

private:
    mutable QRecursiveMutex m_mutex;
    QMap<QString, PageSize> m_sizes;
};

} // namespace prdesk
