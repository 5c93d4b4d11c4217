#pragma once

#include "domain/pullrequest.h"
#include "domain/task.h"

#include <QHash>
#include <QSet>

namespace prdesk {

class Database;

/// What a sync needs to know about a cached pull request.
struct CachedStamp
{
    int number = 0;
    QString nodeId;
    bool open = false;
    PullRequest::Depth depth = PullRequest::Depth::Listed;
    QDateTime updatedAt;
    QDateTime requestedAt; ///< by this machine's clock
    Mergeable mergeable = Mergeable::Unknown;
    QString pulse;
    QString version; ///< of what was fetched
};

/// The pull requests in the cache, as GitHub gave them.
class PullStore
{
public:
    explicit PullStore(Database &cache) : m_cache(cache) {}

    Result<std::optional<PullRequest>> find(int number) const;
    Result<std::optional<CachedStamp>> stamp(int number) const;
    Result<QList<CachedStamp>> openStamps() const;
    Result<QList<int>> numbers() const;
    Result<int> count(bool open) const;
    /// Those whose stored text holds this id; the caller checks where.
    Result<QList<int>> mentioning(const QString &nodeId) const;
    /// Ignores case, and what stands in HTML comments.
    Result<QSet<int>> searchBodies(const QString &word, bool onlyOpen, const Task &task) const;

    Result<void> put(const PullRequest &pull, const QString &pulse, const QDateTime &requestedAt,
                     const QString &version = {});
    Result<void> remove(int number);

    Result<QList<int>> wanted() const;
    Result<void> setWanted(const QList<int> &numbers, bool wanted);

private:
    Result<QList<CachedStamp>> stamps(const QString &condition, const QVariantList &values) const;

    Database &m_cache;
};

} // namespace prdesk
