#pragma once

#include "domain/task.h"
#include "domain/writes/reviews.h"

#include <QMap>

namespace prdesk {

class Workspace;

/// Those of every pull request, by id.
using PendingComments = QMap<QString, PendingComment>;

Result<PendingComments> loadPendingComments(Workspace &workspace);
/// Moves comments to the outbox, and back, in one step: each is always in exactly one of the two places.
Result<void> queuePending(Workspace &workspace, const Write &write, const QStringList &ids);
Result<void> unqueuePending(Workspace &workspace, qint64 entry, const QList<PendingComment> &comments);
Result<void> savePendingComment(Workspace &workspace, const PendingComment &comment);
Result<void> removePendingComment(Workspace &workspace, const QString &id);

/// For a command: checks the review against the pull request, and gives the write to send. `review.commit` is as the
/// user gave it: abbreviated, or empty for the head. If the same review is unfinished in the outbox, it gives that one.
Result<SubmitReview> prepareReview(Workspace &workspace, SubmitReview review, const Task &task);

} // namespace prdesk
