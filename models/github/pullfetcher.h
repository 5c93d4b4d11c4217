#pragma once

#include "domain/pullrequest.h"
#include "github/pullqueries.h"

#include <QMap>

namespace prdesk {

struct FetchedPull
{
    PullRequest pull;
    QString pulse;
    /// It changed within moments of being read, so a later change could bear the same `updatedAt`.
    bool unsettled = false;
};

struct PullBatch
{
    QDateTime requestedAt;
    QList<FetchedPull> pulls;
    QList<int> vanished;
    QMap<int, Error> failed; ///< these stay as they were cached
    QString nextCursor;      ///< for a page of a listing; empty after the last
    int total = 0;           ///< likewise
};

struct PullStamp
{
    int number = 0;
    QDateTime updatedAt;
};

struct StampPage
{
    QList<PullStamp> stamps;
    QString nextCursor;
    int total = 0;

    /// For a walk from the newest change back to `oldest`: empty once this page has passed it.
    QString cursorUntil(const QDateTime &oldest) const
    {
        return stamps.isEmpty() || stamps.last().updatedAt < oldest ? QString() : nextCursor;
    }
};

struct Pulse
{
    QString digest; ///< empty when the pull request is gone
    Mergeable mergeable = Mergeable::Unknown;
};

/// Reads pull requests from GitHub, a page at a time. For one thread.
class PullFetcher
{
public:
    enum class Order { NewestCreated, NewestUpdated };

    PullFetcher(Client &client, const Task &task);

    /// How many numbers `fetch` would take at once.
    int batchSize() const { return m_heavy.size().pulls(); }
    /// Takes numbers off the front of the list, and fetches those in full.
    Result<PullBatch> fetch(QList<int> &numbers);

    Result<PullBatch> listOpen(const QString &cursor);
    Result<PullBatch> listHistory(const QString &cursor);
    Result<StampPage> listStamps(Order order, const QString &cursor);
    /// One for each id.
    Result<QList<Pulse>> pulses(const QStringList &nodeIds);

private:
    Result<PullBatch> list(PullQueries &queries, const QString &query, const QString &cursor, PullRequest::Depth depth);
    Result<void> addPulls(PullBatch &batch, QList<QJsonObject> nodes, PullRequest::Depth depth, const QDateTime &asOf);

    Client &m_client;
    const Task &m_task;
    PullQueries m_light;
    PullQueries m_heavy;
};

} // namespace prdesk
