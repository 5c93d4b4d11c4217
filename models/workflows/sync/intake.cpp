#include "workflows/sync/intake.h"

#include "domain/profile/profile.h"
#include "domain/tr.h"
#include "github/filechanges.h"
#include "rules/review/discussions.h"
#include "store/database.h"
#include "store/pullstore.h"
#include "workflows/judging.h"
#include "workflows/workspace.h"

namespace prdesk {

namespace {

bool supersedes(const PullRequest &pull, const QDateTime &requestedAt, const CachedStamp &cached)
{
    if (pull.depth < cached.depth)
        return false;
    // Equal stamps do not mean equal data, so the request that started later wins; unless the clock was set back.
    return pull.depth > cached.depth || requestedAt >= cached.requestedAt
           || cached.requestedAt > QDateTime::currentDateTimeUtc();
}

/// Keeps what the fetch left unknown and the cache still knows.
void carryOver(PullRequest &pull, const PullRequest &cached)
{
    // GitHub forgets it whenever the base branch moves, and works it out again only on demand.
    if (pull.mergeable == Mergeable::Unknown && pull.headOid == cached.headOid)
        pull.mergeable = cached.mergeable;
    // Changes were kept only for the files that had threads, and a newer thread cannot precede a known commit.
    for (Commit &commit : pull.commits) {
        const auto known = std::ranges::find(cached.commits, commit.oid, &Commit::oid);
        if (known != cached.commits.end())
            commit.changes = known->changes;
    }
}

Result<void> readCommits(Workspace &workspace, PullRequest &pull, const Task &task)
{
    const QStringList wanted = commitsToRead(pull, workspace.profile().review);
    QStringList paths;
    for (const ReviewThread &thread : std::as_const(pull.threads))
        paths << thread.path;
    for (Commit &commit : pull.commits) {
        if (!wanted.contains(commit.oid))
            continue;
        const Result<QList<FileChange>> changes = fetchCommitChanges(workspace.github(), commit.oid, paths, task);
        // A commit that the token may not read stays unknown, which leaves its discussions open.
        if (changes)
            commit.changes = *changes;
        else if (changes.error().isTransient() || changes.error().kind == Error::Kind::Cancelled)
            return changes.error();
    }
    return {};
}

} // namespace

Result<PullBatch> fetchBatch(Workspace &workspace, PullFetcher &fetcher, QList<int> &numbers, const Task &task)
{
    Result<PullBatch> batch = fetcher.fetch(numbers);
    PRDESK_TRY(batch);
    for (FetchedPull &fetched : batch->pulls) {
        // Commits are not read for history, so a closed one is the same whether or not it was cached while open.
        if (fetched.pull.state != PullState::Open)
            continue;
        const Result<std::optional<PullRequest>> cached = PullStore(workspace.cache()).find(fetched.pull.number);
        PRDESK_TRY(cached);
        if (*cached)
            carryOver(fetched.pull, **cached);
        PRDESK_TRY(readCommits(workspace, fetched.pull, task));
    }
    return batch;
}

Result<void> storeBatch(Workspace &workspace, const PullBatch &batch, const std::function<Result<void>()> &alongside)
{
    PullStore pulls(workspace.cache());
    QList<int> changed = batch.vanished;
    PRDESK_TRY(workspace.cache().transaction([&]() -> Result<void> {
        if (alongside)
            PRDESK_TRY(alongside());
        QList<int> wanted;
        for (const FetchedPull &fetched : batch.pulls) {
            const PullRequest &pull = fetched.pull;
            const Result<std::optional<CachedStamp>> cached = pulls.stamp(pull.number);
            PRDESK_TRY(cached);
            if (*cached && !supersedes(pull, batch.requestedAt, **cached)) {
                if (pull.updatedAt > (*cached)->updatedAt)
                    wanted << pull.number;
                continue;
            }
            if (fetched.unsettled || (pull.state == PullState::Open && pull.depth != PullRequest::Depth::Full))
                wanted << pull.number;
            PRDESK_TRY(pulls.put(pull, fetched.pulse, batch.requestedAt));
            PRDESK_TRY(storeSummary(workspace, pull));
            changed << pull.number;
        }
        for (const int number : batch.vanished) {
            PRDESK_TRY(pulls.remove(number));
            PRDESK_TRY(summariesOf(workspace).remove(number));
        }
        return pulls.setWanted(wanted, true);
    }));
    if (!changed.isEmpty())
        emit workspace.pullsChanged(changed);
    return {};
}

Result<QList<int>> changedAmong(Workspace &workspace, const QList<PullStamp> &stamps, const QDateTime &oldest)
{
    QList<int> changed;
    for (const PullStamp &stamp : stamps) {
        const Result<std::optional<CachedStamp>> cached = PullStore(workspace.cache()).stamp(stamp.number);
        PRDESK_TRY(cached);
        if (stamp.updatedAt >= oldest && (!*cached || (*cached)->updatedAt != stamp.updatedAt))
            changed << stamp.number;
    }
    return changed;
}

Result<void> reportFailed(const QMap<int, Error> &failed)
{
    if (failed.isEmpty())
        return {};
    const QString which = Tr::tr("%Ln pull requests could not be fetched", nullptr, failed.size());
    return Error{failed.first().kind,
                 u"%1 (#%2). %3"_s.arg(which, QString::number(failed.firstKey()), failed.first().message)};
}

} // namespace prdesk
