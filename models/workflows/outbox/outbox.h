#pragma once

#include "domain/task.h"
#include "domain/write.h"

namespace prdesk {

class Workspace;
struct WriteLimits;

/// Stores writes, all or none, to be sent in this order by the login that last synced. Gives their ids.
Result<QList<qint64>> enqueue(Workspace &workspace, const QList<Write> &writes, const QString &batch = {});

/// What waits or has failed, and sent writes with a problem to report; oldest first.
Result<QList<OutboxEntry>> unfinishedWrites(Workspace &workspace);
/// Every entry of a batch, whatever its state.
Result<QList<OutboxEntry>> writesOfBatch(Workspace &workspace, const QString &batch);
Result<OutboxEntry> outboxEntry(Workspace &workspace, qint64 id);

/// Queues a failed or paused write again, or confirms a held one.
Result<void> retryWrite(Workspace &workspace, qint64 id);
/// Drops a write that has not been sent, or dismisses the report on one that has.
Result<void> discardWrite(Workspace &workspace, qint64 id);
Result<void> pauseBatch(Workspace &workspace, const QString &batch, bool paused);
/// Discards what has not been sent.
Result<void> cancelBatch(Workspace &workspace, const QString &batch);

/// Sends all that the token's login has queued, paced, each exactly once, and then brings the cache up to date. A write
/// that GitHub refuses, or keeps failing on, stops no other; nor does one that is held. An error means that some have
/// to wait: no network, no token, a long rate limit, or a fault of GitHub's. While another process is sending, this
/// waits for its turn.
Result<void> sendOutbox(Workspace &workspace, const Task &task);
/// The same for a command that has just queued these. They belong to its token, and have not waited.
Result<void> sendOutboxWith(Workspace &workspace, const QList<qint64> &justQueued, const Task &task);

/// For a command: queues the write, and waits until GitHub has it. After a transient error it stays in the outbox, and
/// the same call again sends that one instead of a second.
Result<void> sendAndWait(Workspace &workspace, const Write &write, const Task &task);

/// How long this many writes take within the limits.
std::chrono::seconds timeToSend(qsizetype writes, const WriteLimits &limits);

} // namespace prdesk
