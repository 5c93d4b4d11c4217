#include "workflows/outbox/outbox.h"

#include "domain/tr.h"
#include "rules/pacing.h"
#include "rules/writes/holding.h"
#include "store/database.h"
#include "store/outboxstore.h"
#include "workflows/pulls.h"
#include "workflows/workspace.h"

namespace prdesk {

namespace {

using State = OutboxEntry::State;

Result<void> changeOutbox(Workspace &workspace, const std::function<Result<void>(OutboxStore &)> &change)
{
    OutboxStore store(workspace.userData());
    PRDESK_TRY(workspace.userData().transaction([&] { return change(store); }));
    emit workspace.outboxChanged();
    return {};
}

OutboxEntry newEntry(Workspace &workspace, const Write &write, const QString &batch)
{
    OutboxEntry entry{.batch = batch,
                      .write = write,
                      .queuedAt = QDateTime::currentDateTimeUtc(),
                      .login = workspace.repository().viewer};
    if (!write.isVerdict())
        return entry;
    if (const Result<PullRequest> pull = cachedPull(workspace, write.number());
        pull && pull->depth != PullRequest::Depth::Listed) {
        entry.seen = seenOf(*pull);
        if (!write.commit().isEmpty())
            entry.seen->head = write.commit();
    }
    return entry;
}

/// Says on those of another login why they wait.
Result<QList<OutboxEntry>> explained(Workspace &workspace, Result<QList<OutboxEntry>> entries)
{
    PRDESK_TRY(entries);
    const QString viewer = workspace.repository().viewer;
    for (OutboxEntry &entry : *entries) {
        if (entry.isDue({}) && !entry.isDue(viewer))
            entry.problem =
                Tr::tr("It was queued by %1, and you are signed in as %2. It goes out when %1 is signed in again.")
                    .arg(entry.login, viewer);
    }
    return entries;
}

/// The entry of an earlier call with the same write, queued again if it had failed. 0 if there is none.
Result<qint64> resumeWrite(Workspace &workspace, const Write &write)
{
    const Result<QList<OutboxEntry>> unfinished = unfinishedWrites(workspace);
    PRDESK_TRY(unfinished);
    for (const OutboxEntry &entry : *unfinished) {
        if (entry.write != write || entry.state == State::Sent || entry.state == State::Unknown)
            continue;
        if (entry.state == State::Failed)
            PRDESK_TRY(retryWrite(workspace, entry.id));
        return entry.id;
    }
    return 0;
}

} // namespace

Result<QList<qint64>> enqueue(Workspace &workspace, const QList<Write> &writes, const QString &batch)
{
    QList<qint64> ids;
    PRDESK_TRY(changeOutbox(workspace, [&](OutboxStore &store) -> Result<void> {
        for (const Write &write : writes) {
            const Result<qint64> id = store.add(newEntry(workspace, write, batch));
            PRDESK_TRY(id);
            ids << *id;
        }
        return {};
    }));
    return ids;
}

Result<QList<OutboxEntry>> unfinishedWrites(Workspace &workspace)
{
    return explained(workspace, OutboxStore(workspace.userData()).unfinished());
}

Result<QList<OutboxEntry>> writesOfBatch(Workspace &workspace, const QString &batch)
{
    return explained(workspace, OutboxStore(workspace.userData()).ofBatch(batch));
}

Result<OutboxEntry> outboxEntry(Workspace &workspace, qint64 id)
{
    const Result<QList<OutboxEntry>> found = explained(workspace, OutboxStore(workspace.userData()).withId(id));
    PRDESK_TRY(found);
    if (found->isEmpty())
        return Error{Error::Kind::NotFound, Tr::tr("The outbox has no write %1.").arg(id)};
    return found->first();
}

Result<void> retryWrite(Workspace &workspace, qint64 id)
{
    return changeOutbox(workspace, [id](OutboxStore &store) { return store.retry(id); });
}

Result<void> discardWrite(Workspace &workspace, qint64 id)
{
    return changeOutbox(workspace, [id](OutboxStore &store) { return store.discard(id); });
}

Result<void> pauseBatch(Workspace &workspace, const QString &batch, bool paused)
{
    return changeOutbox(workspace, [&](OutboxStore &store) {
        return paused ? store.moveBatch(batch, State::Queued, State::Paused)
                      : store.moveBatch(batch, State::Paused, State::Queued);
    });
}

Result<void> cancelBatch(Workspace &workspace, const QString &batch)
{
    return changeOutbox(workspace, [&batch](OutboxStore &store) -> Result<void> {
        PRDESK_TRY(store.moveBatch(batch, State::Queued, State::Discarded));
        return store.moveBatch(batch, State::Paused, State::Discarded);
    });
}

Result<void> sendAndWait(Workspace &workspace, const Write &write, const Task &task)
{
    const Result<qint64> earlier = resumeWrite(workspace, write);
    PRDESK_TRY(earlier);
    const Result<QList<qint64>> added = *earlier == 0 ? enqueue(workspace, {write}) : QList<qint64>();
    PRDESK_TRY(added);
    const Result<void> sending = sendOutboxWith(workspace, *added, task);
    const Result<OutboxEntry> entry = outboxEntry(workspace, added->value(0, *earlier));
    PRDESK_TRY(entry);
    if (entry->state == State::Held)
        return Error{Error::Kind::Refused, Tr::tr("%1 “prdesk outbox --confirm %2 --send” sends it all the same.")
                                               .arg(entry->problem, QString::number(entry->id))};
    if (entry->isWaiting()) {
        const Error cause = sending ? Error{Error::Kind::Offline, entry->problem} : sending.error();
        return Error{cause.kind,
                     Tr::tr("%1 It is kept in the outbox; “prdesk outbox --send” sends it.").arg(cause.message)};
    }
    if (entry->state == State::Failed)
        return Error{Error::Kind::Refused, Tr::tr("%1 It is kept in the outbox.").arg(entry->problem)};
    if (entry->state == State::Discarded)
        return Error{Error::Kind::Cancelled, Tr::tr("It was discarded from the outbox before it was sent.")};
    if (entry->state == State::Sent && !entry->problem.isEmpty())
        return Error{Error::Kind::Refused, entry->problem};
    return {};
}

std::chrono::seconds timeToSend(qsizetype writes, const WriteLimits &limits)
{
    QList<qint64> times;
    while (times.size() < writes)
        times << nextWriteTime(times, limits);
    // The last write takes a moment too, but waits for no limit after it.
    const qint64 lastMs = writes > 0 ? times.last() + qint64(1000 * limits.secondsBetween) : 0;
    return std::chrono::ceil<std::chrono::seconds>(std::chrono::milliseconds(lastMs));
}

} // namespace prdesk
