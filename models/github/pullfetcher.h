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
    bool checksWithheld = false; ///< the token may not read check runs
    /// A row for each workflow run on the head commit. Asked for only where one may be missing from the checks.
    QList<Check> runs;
    QStringList protectedChecks; ///< the names that the base branch's protection requires; rulesets add to them
};

struct PullBatch
{
    QDateTime requestedAt;
    QList<FetchedPull> pulls;
    QList<int> vanished;
    QMap<int, Error> failed; ///< these stay as they were cached
    QList<int> unlisted;     ///< for a page of a listing: those that GitHub spoiled in it
    QString nextCursor;      ///< likewise; empty after the last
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
    QString digest; ///< empty when the pull request is gone, or GitHub cannot answer for it
    Mergeable mergeable = Mergeable::Unknown;
};

/// Reads pull requests from GitHub, a page at a time. For one thread.
class PullFetcher
{
public:
    enum class Order { NewestCreated, NewestUpdated };

    PullFetcher(Client &client, const Task &task, Pace pace = Pace::Prompt);

    /// How many numbers `fetch` would take at once.
    int batchSize() const;
    /// Takes numbers off the front of the list, and fetches those in full.
    Result<PullBatch> fetch(QList<int> &numbers);
    /// As much of what a listing holds as GitHub can give, for a pull request that `fetch` failed on.
    Result<std::optional<PullRequest>> outline(int number);

    Result<PullBatch> listOpen(const QString &cursor);
    Result<PullBatch> listHistory(const QString &cursor);
    Result<StampPage> listStamps(Order order, const QString &cursor);
    /// One for each id.
    Result<QList<Pulse>> pulses(const QStringList &nodeIds);

private:
    Result<PullBatch> list(const QueryKind &kind, const QString &query, const QString &cursor,
                           PullRequest::Depth depth);
    Result<StampPage> stampPage(Order order, const QString &cursor, int most, bool onlyOpen);

    Client &m_client;
    PullQueries m_queries;
};

} // namespace prdesk
