#include "live/backgroundsync.h"

#include "github/client.h"
#include "live/budgets.h"
#include "workflows/ci/collect.h"
#include "workflows/outbox/outbox.h"
#include "workflows/pulls.h"
#include "workflows/sync/sync.h"
#include "workflows/workspace.h"

#include <algorithm>

namespace prdesk {
namespace {

constexpr std::chrono::minutes betweenAnyTwoSyncs(1);
constexpr std::chrono::minutes betweenSyncsOfOne(5);
constexpr std::chrono::seconds betweenSends(30);

Result<void> syncOutOfView(Workspace &workspace, const Task &task)
{
    PRDESK_TRY(syncRecent(workspace, task));
    // Results decide whose a failure is. Their collection pauses before the budget is spent, which is no failure.
    Result<void> collected = collectResults(workspace, ResultsScope::Recent, task);
    return collected || collected.error().kind == Error::Kind::RateLimited ? Result<void>() : collected;
}

} // namespace

InboxCount InboxCount::of(const QList<SummaryPtr> &open, const QList<OutboxEntry> &outbox)
{
    const auto isInInbox = [](const SummaryPtr &row) { return row->myTurn && !row->snoozed; };
    const auto isUnsent = [](const OutboxEntry &entry) { return entry.state != OutboxEntry::State::Sent; };
    return {int(std::ranges::count_if(open, isInInbox)), int(std::ranges::count_if(outbox, isUnsent))};
}

struct BackgroundSync::Outcome
{
    Result<void> done;
    InboxCount count;
    bool hasDueWrites = false;
};

BackgroundSync::BackgroundSync(std::shared_ptr<WorkerThreads> threads, std::function<Opener(const RepoId &)> openerOf)
    : m_jobs(std::move(threads)), m_openerOf(std::move(openerOf))
{
    m_ticks.callOnTimeout(this, &BackgroundSync::proceed);
    m_ticks.start(std::chrono::seconds(5));
}

void BackgroundSync::setRepositories(const QList<RepoId> &repos)
{
    for (Entry &entry : m_entries) {
        if (!repos.contains(entry.repo))
            m_jobs.dispose(std::move(entry.workspace));
    }
    m_entries.remove_if([&repos](const Entry &entry) { return !repos.contains(entry.repo); });
    for (const RepoId &repo : repos) {
        if (std::ranges::find(m_entries, repo, &Entry::repo) == m_entries.end()) {
            m_entries.emplace_back().repo = repo;
            open(m_entries.back());
        }
    }
}

void BackgroundSync::noteBudgets(const QString &host, const RateBudgets &budgets)
{
    if (!budgets.graphql)
        return;
    // A client that has been idle tells an old figure, and within an hour the budget only falls.
    RateBudget &known = m_points[host];
    const qint64 later = known.resetsAt.isValid() ? known.resetsAt.secsTo(budgets.graphql->resetsAt) : 3600;
    if (later > 60 || (later > -60 && budgets.graphql->left < known.left))
        known = *budgets.graphql;
}

InboxCount BackgroundSync::countOf(const RepoId &repo) const
{
    const auto entry = std::ranges::find(m_entries, repo, &Entry::repo);
    return entry == m_entries.end() ? InboxCount() : entry->count;
}

bool BackgroundSync::isIdle() const
{
    return std::ranges::none_of(m_entries, [](const Entry &entry) { return entry.step.has_value(); });
}

// In order, so that it finds the writes that were submitted just before the user left.
void BackgroundSync::open(Entry &entry)
{
    m_jobs.run(
        Jobs::Lane::Ordered, &entry.context, [opener = m_openerOf(entry.repo)](const Task &) { return opener(); },
        [this, &entry](const Result<std::shared_ptr<Workspace>> &workspace) {
            if (workspace) {
                entry.workspace = *workspace;
                start(entry, Step::Count);
                return;
            }
            entry.count.problem = workspace.error().message;
            entry.suspended = true;
            entry.step.reset();
        });
}

void BackgroundSync::proceed()
{
    const auto isTaken = [this](Step step) {
        return std::ranges::any_of(m_entries, [step](const Entry &entry) { return entry.step == step; });
    };
    Entry *mostOverdue = nullptr;
    for (Entry &entry : m_entries) {
        if (entry.step || entry.suspended)
            continue;
        if (entry.hasDueWrites && entry.nextSend.hasExpired() && !isTaken(Step::Send))
            start(entry, Step::Send);
        else if (entry.nextSync.hasExpired()
                 && !isRunningLow(m_points.value(entry.repo.host), QDateTime::currentDateTimeUtc())
                 && (!mostOverdue || entry.nextSync < mostOverdue->nextSync))
            mostOverdue = &entry;
    }
    if (mostOverdue && m_nextSync.hasExpired() && !isTaken(Step::Sync)) {
        m_nextSync = QDeadlineTimer(betweenAnyTwoSyncs);
        start(*mostOverdue, Step::Sync);
    }
}

void BackgroundSync::start(Entry &entry, Step step)
{
    entry.step = step;
    const auto work = [workspace = entry.workspace, step](const Task &task) {
        Outcome outcome;
        if (step != Step::Count)
            outcome.done = step == Step::Send ? sendOutbox(*workspace, task) : syncOutOfView(*workspace, task);
        const Result<QList<SummaryPtr>> open = loadSummaries(*workspace, Which::Open, task);
        const Result<QList<OutboxEntry>> outbox = unfinishedWrites(*workspace);
        if (!open || !outbox)
            return Outcome{.done = open ? outbox.error() : open.error()};
        outcome.count = InboxCount::of(*open, *outbox);
        const QString viewer = workspace->repository().viewer;
        outcome.hasDueWrites =
            std::ranges::any_of(*outbox, [&](const OutboxEntry &write) { return write.isDue(viewer); });
        return outcome;
    };
    m_jobs.run(Jobs::Lane::Slow, &entry.context, work,
               [this, &entry, step](const Outcome &outcome) { finish(entry, step, outcome); });
}

void BackgroundSync::finish(Entry &entry, Step step, const Outcome &outcome)
{
    entry.step.reset();
    entry.count = outcome.count;
    entry.hasDueWrites = outcome.hasDueWrites;
    noteBudgets(entry.repo.host, entry.workspace->github().budgets());
    std::chrono::milliseconds pause = step == Step::Sync ? betweenSyncsOfOne : betweenSends;
    if (!outcome.done) {
        const Error &error = outcome.done.error();
        entry.count.problem = error.message;
        entry.suspended = needsTheUser(error);
        pause = std::max(pause, pauseAfter(error, pause));
    }
    if (step != Step::Count)
        (step == Step::Sync ? entry.nextSync : entry.nextSend) = QDeadlineTimer(pause);
    proceed();
}

} // namespace prdesk
