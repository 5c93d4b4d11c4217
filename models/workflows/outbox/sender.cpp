#include "workflows/outbox/outbox.h"

#include "domain/logging.h"
#include "domain/profile/profile.h"
#include "domain/text.h"
#include "domain/tr.h"
#include "domain/writes/kinds.h"
#include "github/client.h"
#include "github/filechanges.h"
#include "github/repositorystate.h"
#include "github/requestgate.h"
#include "github/writes.h"
#include "rules/pacing.h"
#include "rules/review/linecomments.h"
#include "rules/writes/holding.h"
#include "store/files.h"
#include "store/outboxstore.h"
#include "workflows/sync/sync.h"
#include "workflows/workspace.h"

namespace prdesk {

namespace {

using namespace std::chrono_literals;

/// A write is set aside until the next sending after the first of these, and fails for good at the second.
constexpr int failuresToSetAside = 4;
constexpr int failuresToGiveUp = 8;
/// After this many writes, the fault is not theirs.
constexpr int mostSetAsideInARow = 3;
constexpr int mostRateLimitsInARow = 4;
constexpr qsizetype refreshEvery = 25;

/// Whether the error holds up every write, rather than refusing this one.
bool holdsUpAll(const Error &error)
{
    using Kind = Error::Kind;
    return error.kind != Kind::Refused && error.kind != Kind::Forbidden && error.kind != Kind::NotFound
           && error.kind != Kind::Gone;
}

/// Whether a write that met this error may have been carried out all the same.
bool leavesInDoubt(const Error &error)
{
    return error.kind == Error::Kind::Cancelled || (error.isTransient() && error.kind != Error::Kind::RateLimited);
}

class Sender
{
public:
    Sender(Workspace &workspace, const Task &task, const QString &viewer, QList<qint64> justQueued)
        : m_workspace(workspace),
          m_task(task),
          m_store(workspace.userData()),
          m_github(workspace.github(), task, viewer),
          m_justQueued(std::move(justQueued))
    {}

    Result<void> sendAll();
    /// The writes stand whether or not this works, and the next sync makes up for it.
    void refreshCache();

private:
    Result<bool> awaitTurn();
    Result<WritePlan> look(const OutboxEntry &entry);
    Result<void> checkLines(const Write &write);
    Result<void> deliver(const OutboxEntry &entry);
    Result<void> settle(const OutboxEntry &entry, OutboxEntry::State state, const QString &problem);
    Result<bool> holdIfOutdated(const OutboxEntry &entry);
    Result<void> recover(const OutboxEntry &entry, const Error &error);
    Result<void> setAside(const OutboxEntry &entry, const Error &error);

    Workspace &m_workspace;
    const Task &m_task;
    OutboxStore m_store;
    ClientWriteApi m_github;
    QList<qint64> m_justQueued;
    QList<qint64> m_skipped;
    Result<void> m_unsent; ///< the error of a write that was set aside
    QList<int> m_touched;
    bool m_createdLabel = false;
    bool m_attempted = false;
    int m_rateLimits = 0;
    int m_setAside = 0;
    qint64 m_done = 0;
    qint64 m_total = 0;
};

/// Waits a second at most, so that what is paused or queued meanwhile is noticed. True when the next may go.
Result<bool> Sender::awaitTurn()
{
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    const Result<QList<qint64>> attempts = m_store.recentAttempts(now);
    PRDESK_TRY(attempts);
    const std::chrono::milliseconds wait(nextWriteTime(*attempts, m_workspace.profile().writes) - now);
    if (wait <= 0ms)
        return true;
    if (wait > 10s) {
        refreshCache();
        m_task.report(Tr::tr("Waiting %1 for GitHub's limit on writes").arg(shortSpan(wait / 1s + 59)), m_done,
                      m_total);
    }
    PRDESK_TRY(m_task.sleep(std::min<std::chrono::milliseconds>(wait, 1s)));
    return false;
}

Result<void> Sender::settle(const OutboxEntry &entry, OutboxEntry::State state, const QString &problem)
{
    const Write &write = entry.write;
    if (write.as<CreateLabel>())
        m_createdLabel = true;
    else if (write.number() > 0 && !write.as<MarkViewed>() && !m_touched.contains(write.number()))
        m_touched << write.number();
    // Before it is finished: a reply shows as pending until then, and a command that is killed here is resumed when
    // it is run again, rather than repeated.
    if (entry.batch.isEmpty() || m_touched.size() >= refreshEvery)
        refreshCache();
    PRDESK_TRY(m_store.finish(entry.id, state, problem));
    qCInfo(outboxLog) << "write" << entry.id << write.storedName() << "on" << write.number() << nameOf(state);
    m_rateLimits = m_setAside = 0;
    ++m_done;
    return {};
}

Result<bool> Sender::holdIfOutdated(const OutboxEntry &entry)
{
    if (!entry.write.isVerdict() || m_justQueued.contains(entry.id))
        return false;
    const Result<PullRequest> pull = m_github.pull(entry.write.number());
    PRDESK_TRY(pull);
    const QString reason = reasonToHold(entry, *pull, m_github.viewer(), m_workspace.profile().review);
    if (reason.isEmpty())
        return false;
    PRDESK_TRY(m_store.hold(entry.id, reason, seenOf(*pull)));
    // The user is to read what is new before confirming.
    m_touched << entry.write.number();
    refreshCache();
    return true;
}

Result<WritePlan> Sender::look(const OutboxEntry &entry)
{
    m_github.forgetPull();
    Result<WritePlan> plan = planWrite(entry.write, m_github, entry.before);
    if (!plan || !plan->looksTwice || !entry.before)
        return plan;
    PRDESK_TRY(m_task.sleep(m_workspace.github().retryDelay() * 4));
    m_github.forgetPull();
    return planWrite(entry.write, m_github, entry.before);
}

/// GitHub may accept a comment outside the diff, and then never show it.
Result<void> Sender::checkLines(const Write &write)
{
    const QList<LineComment> comments = commentsOf(write);
    if (comments.isEmpty())
        return {};
    const Result<PullRequest> pull = m_github.pull(write.number());
    PRDESK_TRY(pull);
    const Result<ChangedFiles> diff = fetchPullFiles(m_workspace.github(), *pull, m_task);
    if (!diff || diff->head != write.commit() || diff->cutShort)
        return m_task.proceed();
    const QList<LineComment> outside = commentsOutside(comments, diff->files);
    return outside.isEmpty() ? Result<void>() : commentsNotTaken(outside);
}

Result<void> Sender::deliver(const OutboxEntry &entry)
{
    m_attempted = false;
    const Result<WritePlan> plan = look(entry);
    PRDESK_TRY(plan);
    if (!plan->send)
        return settle(entry, entry.before ? OutboxEntry::State::Sent : OutboxEntry::State::Unneeded, plan->remark);

    const Result<bool> held = holdIfOutdated(entry);
    PRDESK_TRY(held);
    if (*held)
        return {};
    if (!entry.before)
        PRDESK_TRY(checkLines(entry.write));

    const Result<bool> claimed = m_store.claim(entry.id, plan->before);
    PRDESK_TRY(claimed);
    if (!*claimed)
        return {};
    PRDESK_TRY(m_store.noteAttempt(QDateTime::currentMSecsSinceEpoch()));
    m_attempted = true;
    const Result<QString> remark = plan->send();
    if (!remark && !leavesInDoubt(remark.error()) && !entry.before)
        PRDESK_TRY(m_store.release(entry.id, remark.error().message));
    PRDESK_TRY(remark);
    return settle(entry, OutboxEntry::State::Sent, *remark);
}

/// Succeeds if sending may go on.
Result<void> Sender::recover(const OutboxEntry &entry, const Error &error)
{
    if (!holdsUpAll(error))
        return settle(entry, OutboxEntry::State::Failed, error.message);
    if (error.kind == Error::Kind::Cancelled)
        return error;
    PRDESK_TRY(m_store.noteProblem(entry.id, error.message));
    if (error.kind == Error::Kind::RateLimited)
        return m_attempted && isShortWait(error) && ++m_rateLimits < mostRateLimitsInARow ? Result<void>() : error;
    if (!error.isTransient() || (!m_attempted && error.kind == Error::Kind::Offline))
        return error;

    PRDESK_TRY(m_store.countFailure(entry.id));
    // A look that failed has had its retries already.
    if (!m_attempted || entry.failures + 1 >= failuresToSetAside)
        return setAside(entry, error);
    // GitHub may still be at work on it, so the look must not come at once.
    return m_task.sleep(m_workspace.github().retryDelay() * (4 << entry.failures));
}

/// Lets the others go first. If one of them is on the same pull request, this one could later undo it, so it fails
/// and the user decides.
Result<void> Sender::setAside(const OutboxEntry &entry, const Error &error)
{
    const Result<QList<OutboxEntry>> unfinished = m_store.unfinished();
    PRDESK_TRY(unfinished);
    const bool overtaken = std::ranges::any_of(*unfinished, [&](const OutboxEntry &other) {
        return other.id > entry.id && other.write.number() == entry.write.number() && other.isDue(m_github.viewer());
    });
    qCWarning(outboxLog) << "write" << entry.id << "set aside:" << error.message;
    m_skipped << entry.id;
    if (overtaken || entry.failures + 1 >= failuresToGiveUp) {
        PRDESK_TRY(m_store.finish(
            entry.id, OutboxEntry::State::Failed,
            Tr::tr("GitHub keeps failing on it: %1 A retry looks first whether it arrived.").arg(error.message)));
    } else {
        m_unsent = error;
    }
    return ++m_setAside < mostSetAsideInARow ? Result<void>() : error;
}

Result<void> Sender::sendAll()
{
    const Result<QList<OutboxEntry>> unfinished = m_store.unfinished();
    PRDESK_TRY(unfinished);
    m_total =
        std::ranges::count_if(*unfinished, [this](const OutboxEntry &entry) { return entry.isDue(m_github.viewer()); });
    for (;;) {
        PRDESK_TRY(m_task.proceed());
        const Result<QList<OutboxEntry>> next = m_store.next(m_skipped);
        PRDESK_TRY(next);
        if (next->isEmpty())
            return m_unsent;
        if (!next->first().isDue(m_github.viewer())) {
            m_skipped << next->first().id;
            continue;
        }
        const Result<bool> mayGo = awaitTurn();
        PRDESK_TRY(mayGo);
        if (!*mayGo)
            continue;

        m_task.report(Tr::tr("Sending"), m_done, m_total = std::max(m_total, m_done + 1));
        Result<void> outcome = deliver(next->first());
        if (!outcome)
            outcome = recover(next->first(), Error(outcome.error()));
        emit m_workspace.outboxChanged();
        PRDESK_TRY(outcome);
    }
}

void Sender::refreshCache()
{
    const Task quiet{m_task.stop};
    if (std::exchange(m_createdLabel, false))
        (void)refreshRepository(m_workspace, quiet);
    (void)refreshPulls(m_workspace, std::exchange(m_touched, {}), quiet);
}

} // namespace

Result<void> sendOutbox(Workspace &workspace, const Task &task)
{
    return sendOutboxWith(workspace, {}, task);
}

Result<void> sendOutboxWith(Workspace &workspace, const QList<qint64> &justQueued, const Task &task)
{
    const QString path = workspace.folders().dataOf(workspace.repo()) + u"/outbox.lock"_s;
    const Result<std::unique_ptr<QLockFile>> lock =
        awaitLock(path, task, Tr::tr("Waiting for another prdesk to finish sending"));
    PRDESK_TRY(lock);
    const Result<QList<OutboxEntry>> first = OutboxStore(workspace.userData()).next({});
    PRDESK_TRY(first);
    if (first->isEmpty())
        return {};
    const Result<RepositoryState> state = fetchRepository(workspace.github(), task);
    if (!state && state.error().kind != Error::Kind::Cancelled) {
        PRDESK_TRY(OutboxStore(workspace.userData()).noteProblem(first->first().id, state.error().message));
        emit workspace.outboxChanged();
    }
    PRDESK_TRY(state);
    const QString &viewer = state->repository.viewer;
    if (viewer != workspace.repository().viewer)
        PRDESK_TRY(storeRepository(workspace, state->repository));
    PRDESK_TRY(OutboxStore(workspace.userData()).assignLogin(viewer, justQueued));
    Sender sender(workspace, task, viewer, justQueued);
    Result<void> outcome = sender.sendAll();
    sender.refreshCache();
    return outcome;
}

} // namespace prdesk
