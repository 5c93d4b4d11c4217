#include "workflows/sync/detailfetcher.h"

#include "domain/profile/profile.h"
#include "github/filechanges.h"
#include "rules/missingchecks.h"
#include "rules/review/discussions.h"
#include "store/pullstore.h"
#include "workflows/sync/actionsjobs.h"
#include "workflows/sync/landings.h"
#include "workflows/sync/setaside.h"
#include "workflows/workspace.h"

#include <algorithm>

namespace prdesk {

namespace {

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

/// Passes on only a failure that is not about this pull request.
Result<void> setAsideOnFailure(PullRequest &pull, SetAside::Part part, const Result<void> &outcome,
                               const PullRequest &cached)
{
    using enum Error::Kind;
    if (outcome)
        return {};
    if (QList{Cancelled, BadToken, NoToken, Storage, DamagedStore}.contains(outcome.error().kind))
        return outcome;
    if (!pull.setAside)
        pull.setAside = setAsideFor(part, outcome.error(), cached.setAside.value_or(SetAside()));
    return {};
}

} // namespace

Result<void> DetailFetcher::completeChecks(FetchedPull &fetched, const PullRequest &cached, const Task &task)
{
    PullRequest &pull = fetched.pull;
    const bool open = pull.state == PullState::Open;
    // Only an approved one can be called ready, so only there must the rules be known.
    const bool approved = std::ranges::find(pull.reviews, ReviewState::Approved, &Review::state) != pull.reviews.end();
    const Result<QStringList> ruled = open ? m_rulesets.checksOn(pull.base, approved, task) : QStringList();
    QStringList required = fetched.protectedChecks + ruled.value_or({});
    required.removeDuplicates();

    QStringList awaited = required;
    Result<void> outcome;
    if (fetched.checksWithheld) {
        const QList<Check> known = cached.headOid == pull.headOid ? cached.checks : QList<Check>();
        outcome = addActionsJobs(m_workspace, m_rest, fetched, known, awaited, m_pace, task);
    }
    for (Check &check : pull.checks)
        check.required |= required.contains(check.name);
    if (open) {
        pull.checks << expectedChecks(awaited, pull.checks);
        pull.checks << runsWithoutJobs(fetched.runs, pull.checks);
    }
    return !ruled && approved ? ruled.error() : outcome;
}

Result<void> DetailFetcher::readCommits(PullRequest &pull, const Task &task)
{
    const QStringList wanted = commitsToRead(pull, m_workspace.profile().review);
    QStringList paths;
    for (const ReviewThread &thread : std::as_const(pull.threads))
        paths << thread.path;
    Result<void> outcome;
    for (Commit &commit : pull.commits) {
        if (!wanted.contains(commit.oid))
            continue;
        const Result<QList<FileChange>> changes =
            m_rest.make([&] { return fetchCommitChanges(m_workspace.github(), commit.oid, paths, task); });
        // A commit that the token may not read stays unknown, which leaves its discussions open.
        if (changes)
            commit.changes = *changes;
        else if (changes.error().isTransient() || changes.error().kind == Error::Kind::Cancelled)
            outcome = changes.error();
    }
    return outcome;
}

/// What there is to show of one that could not be fetched: the cached one, as far up to date as GitHub allows.
Result<std::optional<PullRequest>> DetailFetcher::remainsOf(PullFetcher &fetcher, int number)
{
    Result<std::optional<PullRequest>> cached = PullStore(m_workspace.cache()).find(number);
    PRDESK_TRY(cached);
    Result<std::optional<PullRequest>> outline = fetcher.outline(number);
    PRDESK_TRY(outline);
    if (!*cached || !*outline)
        return *cached ? cached : outline;

    PullRequest &pull = **cached;
    const PullRequest &now = **outline;
    pull.updatedAt = now.updatedAt;
    pull.closedAt = now.closedAt;
    if (!pull.landedByClosing || now.state != PullState::Closed)
        pull.state = now.state;
    if (!now.title.isEmpty()) {
        pull.title = now.title;
        pull.draft = now.draft;
    }
    if (!now.headOid.isEmpty()) {
        pull.body = now.body;
        pull.labels = now.labels;
    }
    return cached;
}

Result<PullBatch> DetailFetcher::fetch(PullFetcher &fetcher, QList<int> &numbers, const Task &task)
{
    Result<PullBatch> batch = fetcher.fetch(numbers);
    PRDESK_TRY(batch);
    for (FetchedPull &fetched : batch->pulls) {
        PullRequest &pull = fetched.pull;
        const Result<std::optional<PullRequest>> found = PullStore(m_workspace.cache()).find(pull.number);
        PRDESK_TRY(found);
        const PullRequest cached = found->value_or(PullRequest());
        PRDESK_TRY(setAsideOnFailure(pull, SetAside::Part::Checks, completeChecks(fetched, cached, task), cached));
        // Commits are not read for history, so a closed one is the same whether or not it was cached while open.
        if (pull.state == PullState::Open) {
            carryOver(pull, cached);
            PRDESK_TRY(setAsideOnFailure(pull, SetAside::Part::Commit, readCommits(pull, task), cached));
        }
    }
    for (const int number : batch->failed.keys()) {
        Result<std::optional<PullRequest>> remains = remainsOf(fetcher, number);
        PRDESK_TRY(remains);
        if (*remains)
            batch->pulls.append({.pull = **remains});
    }
    PRDESK_TRY(markLandings(m_workspace, *batch, m_pace, task));
    return batch;
}

} // namespace prdesk
