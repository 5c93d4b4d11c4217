#pragma once

#include "domain/result.h"
#include "domain/write.h"

namespace prdesk {

class Database;

class OutboxStore
{
public:
    explicit OutboxStore(Database &userData) : m_data(userData) {}

    Result<qint64> add(const OutboxEntry &entry);
    /// Gives this login the writes that have none, and these.
    Result<void> assignLogin(const QString &login, const QList<qint64> &ids = {});

    Result<QList<OutboxEntry>> withId(qint64 id) const;
    Result<QList<OutboxEntry>> ofBatch(const QString &batch) const;
    Result<QList<OutboxEntry>> unfinished() const;
    /// At most one: whatever was interrupted, else the oldest, with single writes ahead of batches.
    Result<QList<OutboxEntry>> next(const QList<qint64> &except) const;

    /// Marks it as being sent. False if it was paused or discarded meanwhile.
    Result<bool> claim(qint64 id, const QStringList &before);
    /// Back into the queue, when the attempt is known not to have arrived.
    Result<void> release(qint64 id, const QString &problem);
    Result<void> finish(qint64 id, OutboxEntry::State state, const QString &problem);
    Result<void> noteProblem(qint64 id, const QString &problem);
    Result<void> countFailure(qint64 id);
    /// `seen` is what the reason tells of, so that confirming covers that and nothing later.
    Result<void> hold(qint64 id, const QString &reason, const SeenPull &seen);

    Result<void> retry(qint64 id);
    Result<void> discard(qint64 id);
    Result<void> moveBatch(const QString &batch, OutboxEntry::State from, OutboxEntry::State to);

    /// The times of the last hour's attempts in milliseconds, oldest first.
    Result<QList<qint64>> recentAttempts(qint64 nowMs);
    Result<void> noteAttempt(qint64 nowMs);

private:
    Result<QList<OutboxEntry>> select(const QString &condition, const QVariantList &values = {}) const;
    Result<void> update(const QString &sql, const QVariantList &values);

    Database &m_data;
};

} // namespace prdesk
