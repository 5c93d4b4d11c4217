#pragma once

#include "rules/batch/plan.h"

namespace prdesk {

/// A batch that has been started, and what has become of its writes.
struct Batch
{
    QString id;
    QString title;
    QString request;
    QDateTime startedAt;
    QList<OutboxEntry> writes;
    QList<OutboxEntry> undoWrites;

    /// The name in the outbox of the writes that reverse it.
    QString undoId() const;
    /// Those of the undo, once there is one.
    const QList<OutboxEntry> &currentWrites() const { return undoWrites.isEmpty() ? writes : undoWrites; }
    QString currentId() const { return undoWrites.isEmpty() ? id : undoId(); }
};

struct WriteTally
{
    int sent = 0;
    int unneeded = 0;
    int waiting = 0; ///< paused ones included
    int paused = 0;
    int failed = 0;
    int discarded = 0;
};

WriteTally tallyWrites(const QList<OutboxEntry> &entries);
/// "12 written, 2 already so, 1 failed"
QString describeTally(const WriteTally &tally);

/// Reverses what the batch really changed, or may have, and what no earlier undo has taken on. Titles and
/// `labelsBefore` are left to the caller.
BatchPlan planUndo(const Batch &batch);

/// The writes that `entries` neither have made nor will make.
QList<Write> writesBeyond(const QList<Write> &writes, const QList<OutboxEntry> &entries);

} // namespace prdesk
