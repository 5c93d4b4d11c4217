#pragma once

#include "domain/task.h"
#include "rules/batch/batch.h"
#include "rules/batch/labelplan.h"

namespace prdesk {

class Workspace;
struct WriteLimits;

/// Those whose assigned classes neither their labels show, nor prdesk has sent and left as labels. A label
/// that someone took off after it was sent stays off.
Result<QList<SummaryPtr>> unsentAsLabels(Workspace &workspace);
/// Those whose descriptions do not declare their assigned classes.
Result<QList<SummaryPtr>> unwrittenInDescriptions(Workspace &workspace);

// Plans read the cache and write nothing.

Result<BatchPlan> planLabelBatch(Workspace &workspace, const QList<SummaryPtr> &pulls, const LabelRequest &request);
Result<BatchPlan> planFixBatch(Workspace &workspace, const QList<SummaryPtr> &pulls, bool comment, const Task &task);
Result<BatchPlan> planUndoBatch(Workspace &workspace, const QString &batchId);
/// For the newest batch that has anything to reverse, or whose undo was cut short. Else an empty plan.
Result<BatchPlan> planLastUndo(Workspace &workspace);

/// The batch that starting this plan would carry on with: one of the same request that still has writes waiting.
Result<std::optional<Batch>> unfinishedBatchOf(Workspace &workspace, const BatchPlan &plan);
/// Puts the plan's writes into the outbox, all or none, and gives the id of the batch. An undo first cancels what
/// its batch has not sent, and takes in what that has sent since the plan was made.
Result<QString> startBatch(Workspace &workspace, const BatchPlan &plan);

Result<Batch> loadBatch(Workspace &workspace, const QString &id);
/// Newest first.
Result<QList<Batch>> recentBatches(Workspace &workspace, qsizetype count);

/// "12 pull requests change, 3 are skipped. 14 writes take about 14 s."
QString describePlan(const BatchPlan &plan, const WriteLimits &limits);

} // namespace prdesk
