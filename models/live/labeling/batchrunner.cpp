#include "live/labeling/batchrunner.h"

#include "domain/profile/profile.h"
#include "domain/tr.h"
#include "live/desk.h"
#include "workflows/labeling/batches.h"
#include "workflows/outbox/outbox.h"
#include "workflows/workspace.h"

namespace prdesk {

BatchRunner::BatchRunner(Desk &desk, QObject *parent)
    : QObject(parent), m_desk(desk), m_loading([this](const auto &finish) { return loadRecent(finish); })
{
    connect(&desk, &Desk::outboxChanged, this, [this] { m_loading.request(); });
    m_loading.request();
}

Job BatchRunner::planLabels(const Targets &targets, const LabelRequest &request, QObject *context, const OnPlan &done)
{
    const auto work = [targets, request](Workspace &workspace, const Task &) -> Result<BatchPlan> {
        const Result<QList<SummaryPtr>> pulls = targets ? *targets : unsentAsLabels(workspace);
        PRDESK_TRY(pulls);
        return planLabelBatch(workspace, *pulls, request);
    };
    // After any assignment that is still on its way.
    return m_desk.run(Jobs::Lane::Ordered, context, work, done);
}

Job BatchRunner::planFixes(const Targets &targets, bool comment, QObject *context, const OnPlan &done)
{
    const auto work = [targets, comment](Workspace &workspace, const Task &task) -> Result<BatchPlan> {
        const Result<QList<SummaryPtr>> pulls = targets ? *targets : unwrittenInDescriptions(workspace);
        PRDESK_TRY(pulls);
        return planFixBatch(workspace, *pulls, comment, task);
    };
    return m_desk.run(Jobs::Lane::Quick, context, work, done);
}

Job BatchRunner::planUndo(const QString &batchId, QObject *context, const OnPlan &done)
{
    const auto work = [batchId](Workspace &workspace, const Task &) {
        return batchId.isEmpty() ? planLastUndo(workspace) : planUndoBatch(workspace, batchId);
    };
    return m_desk.run(Jobs::Lane::Quick, context, work, done);
}

QString BatchRunner::summaryOf(const BatchPlan &plan) const
{
    return describePlan(plan, m_desk.profile().writes);
}

void BatchRunner::start(const BatchPlan &plan)
{
    const auto work = [plan](Workspace &workspace, const Task &) { return startBatch(workspace, plan); };
    m_desk.run(Jobs::Lane::Ordered, this, work, [this](const Result<QString> &id) {
        if (!id) {
            emit m_desk.failed(id.error());
            return;
        }
        m_running.insert(*id);
        // A reading from before the start would pass for the end.
        m_loading.cancel();
        m_loading.request();
    });
}

QStringList BatchRunner::problemsOf(const Batch &batch)
{
    QStringList problems;
    for (const OutboxEntry &entry : batch.currentWrites()) {
        if ((entry.isWaiting() || entry.state == OutboxEntry::State::Failed) && !entry.problem.isEmpty())
            problems << u"%1 · %2"_s.arg(entry.write.description(), entry.problem);
    }
    return problems;
}

void BatchRunner::setPaused(const Batch &batch, bool paused)
{
    m_desk.change([id = batch.currentId(), paused](Workspace &workspace) { return pauseBatch(workspace, id, paused); });
}

void BatchRunner::cancel(const Batch &batch)
{
    m_desk.change([id = batch.currentId()](Workspace &workspace) { return cancelBatch(workspace, id); });
}

void BatchRunner::retry(const Batch &batch)
{
    for (const OutboxEntry &entry : batch.currentWrites()) {
        if (entry.state == OutboxEntry::State::Failed)
            m_desk.change([id = entry.id](Workspace &workspace) { return retryWrite(workspace, id); });
    }
}

Job BatchRunner::loadRecent(const std::function<void()> &finish)
{
    const auto load = [](Workspace &workspace, const Task &) { return recentBatches(workspace, recentCount); };
    return m_desk.run(Jobs::Lane::Quick, this, load, [this, finish](const Result<QList<Batch>> &batches) {
        if (batches) {
            m_recent = *batches;
            emit recentChanged();
            for (const Batch &batch : *batches) {
                if (tallyWrites(batch.currentWrites()).waiting > 0)
                    m_running.insert(batch.id);
                else if (m_running.remove(batch.id))
                    emit ended(batch);
            }
        }
        finish();
    });
}

} // namespace prdesk
