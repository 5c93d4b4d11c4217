#include "workflows/outbox/outbox.h"

#include "domain/prose.h"
#include "domain/tr.h"
#include "rules/pacing.h"
#include "store/database.h"
#include "store/outboxstore.h"
#include "workflows/workspace.h"

namespace prdesk {

namespace {

using State = OutboxEntry::State;

Result<QList<OutboxEntry>> entriesOf(const Result<QList<StoredWrite>> &stored)
{
    PRDESK_TRY(stored);
    QList<OutboxEntry> entries;
    for (const StoredWrite &write : *stored)
        entries << write.entry;
    return entries;
}

Result<void> changeOutbox(Workspace &workspace, const std::function<Result<void>(OutboxStore &)> &change)
{
    OutboxStore store(workspace.userData());
    PRDESK_TRY(workspace.userData().transaction([&] { return change(store); }));
    emit workspace.outboxChanged();
    return {};
}

} // namespace

Result<QList<qint64>> enqueue(Workspace &workspace, const QList<Write> &writes, const QString &batch)
{
    QList<qint64> ids;
    PRDESK_TRY(changeOutbox(workspace, [&](OutboxStore &store) -> Result<void> {
        for (const Write &write : writes) {
            const Result<qint64> id = store.add(write, batch, QDateTime::currentDateTimeUtc());
            PRDESK_TRY(id);
            ids << *id;
        }
        return {};
    }));
    return ids;
}

Result<QList<OutboxEntry>> unfinishedWrites(Workspace &workspace)
{
    return entriesOf(OutboxStore(workspace.userData()).unfinished());
}

Result<QList<OutboxEntry>> writesOfBatch(Workspace &workspace, const QString &batch)
{
    return entriesOf(OutboxStore(workspace.userData()).ofBatch(batch));
}

Result<OutboxEntry> outboxEntry(Workspace &workspace, qint64 id)
{
    const Result<QList<OutboxEntry>> found = entriesOf(OutboxStore(workspace.userData()).withId(id));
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

std::chrono::seconds timeToSend(qsizetype writes, const WriteLimits &limits)
{
    QList<qint64> times;
    while (times.size() < writes)
        times << nextWriteTime(times, limits);
    // The last write takes a moment too, but waits for no limit after it.
    const qint64 lastMs = writes > 0 ? times.last() + qint64(1000 * limits.secondsBetween) : 0;
    return std::chrono::ceil<std::chrono::seconds>(std::chrono::milliseconds(lastMs));
}

QString describeWrite(const Write &write)
{
    const QString number = QString::number(write.number);
    const QString labels = joinNames(write.labels);
    switch (write.kind) {
    case Write::Kind::Reply:
        return Tr::tr("Reply on #%1").arg(number);
    case Write::Kind::Resolve:
        return Tr::tr("Resolve a thread on #%1").arg(number);
    case Write::Kind::Unresolve:
        return Tr::tr("Unresolve a thread on #%1").arg(number);
    case Write::Kind::Comment:
        return Tr::tr("Comment on #%1").arg(number);
    case Write::Kind::StartThread:
        return Tr::tr("Start a thread on #%1").arg(number);
    case Write::Kind::Review:
        if (write.verdict == ReviewState::ChangesRequested)
            return Tr::tr("Request changes on #%1").arg(number);
        return (write.verdict == ReviewState::Approved ? Tr::tr("Approve #%1") : Tr::tr("Review #%1")).arg(number);
    case Write::Kind::AddLabels:
        return Tr::tr("Add %1 to #%2").arg(labels, number);
    case Write::Kind::RemoveLabel:
        return Tr::tr("Remove %1 from #%2").arg(labels, number);
    case Write::Kind::CreateLabel:
        return Tr::tr("Create the label %1").arg(labels);
    case Write::Kind::EditBody:
        return Tr::tr("Edit the description of #%1").arg(number);
    case Write::Kind::RerunFailed:
        break;
    }
    return Tr::tr("Re-run failed jobs of #%1").arg(number);
}

} // namespace prdesk
