#include "workflows/labeling/batches.h"

#include "domain/profile/profile.h"
#include "domain/prose.h"
#include "domain/text.h"
#include "domain/tr.h"
#include "rules/batch/fixplan.h"
#include "rules/template/templatebook.h"
#include "store/database.h"
#include "store/records.h"
#include "workflows/labeling/assignments.h"
#include "workflows/marks.h"
#include "workflows/outbox/outbox.h"
#include "workflows/pulls.h"
#include "workflows/workspace.h"

#include <algorithm>

namespace prdesk {

/// The writes are in the outbox, under the batch's id.
void describe(Batch &batch, auto &&field)
{
    field("title", batch.title);
    field("request", batch.request);
    field("startedAt", batch.startedAt);
}

namespace {

const auto batchRecords = u"batch"_s;

/// Ids count up from 1. Newest first.
Result<QStringList> batchIds(Workspace &workspace)
{
    const Result<QMap<QString, QJsonValue>> records = Records(workspace.userData()).allJson(batchRecords);
    PRDESK_TRY(records);
    QStringList ids = records->keys();
    std::sort(ids.begin(), ids.end(), [](const QString &a, const QString &b) { return a.toInt() > b.toInt(); });
    return ids;
}

Result<void> checkMayLabel(const Repository &repository, const BatchPlan &plan)
{
    if (plan.isEmpty())
        return {};
    if (repository.permission == Permission::Read)
        return Error{Error::Kind::Forbidden,
                     Tr::tr("You lack the permission to label pull requests in %1. It takes triage access.")
                         .arg(repository.fullName)};
    if (!plan.newLabels.isEmpty() && repository.permission != Permission::Write)
        return Error{
            Error::Kind::Forbidden,
            Tr::tr("You lack the permission to create labels in %1. It takes write access.").arg(repository.fullName)};
    return {};
}

Result<QString> startUndo(Workspace &workspace, const QString &id)
{
    PRDESK_TRY(cancelBatch(workspace, id));
    const Result<Batch> batch = loadBatch(workspace, id);
    PRDESK_TRY(batch);
    // Left in the outbox, a failed write could be retried after the undo, which would never reverse it.
    for (const OutboxEntry &entry : batch->writes) {
        if (entry.state == OutboxEntry::State::Failed)
            PRDESK_TRY(discardWrite(workspace, entry.id));
    }
    PRDESK_TRY(pauseBatch(workspace, batch->undoId(), false));
    PRDESK_TRY(enqueue(workspace, writesOf(planUndo(*batch)), batch->undoId()));
    return id;
}

Result<QString> startWrites(Workspace &workspace, const BatchPlan &plan)
{
    const Result<std::optional<Batch>> unfinished = unfinishedBatchOf(workspace, plan);
    PRDESK_TRY(unfinished);
    if (const std::optional<Batch> &batch = *unfinished) {
        PRDESK_TRY(pauseBatch(workspace, batch->id, false));
        PRDESK_TRY(enqueue(workspace, writesBeyond(writesOf(plan), batch->writes), batch->id));
        return batch->id;
    }
    const Result<QStringList> ids = batchIds(workspace);
    PRDESK_TRY(ids);
    const Batch batch{.id = QString::number(ids->value(0).toInt() + 1),
                      .title = plan.title,
                      .request = plan.request,
                      .startedAt = QDateTime::currentDateTimeUtc()};
    PRDESK_TRY(Records(workspace.userData()).put(batchRecords, batch.id, batch));
    PRDESK_TRY(enqueue(workspace, writesOf(plan), batch.id));
    return batch.id;
}

} // namespace

Result<QList<SummaryPtr>> unsentAsLabels(Workspace &workspace)
{
    Result<QList<SummaryPtr>> pulls = assignedPulls(workspace);
    PRDESK_TRY(pulls);
    const Result<QList<Batch>> batches = recentBatches(workspace, -1);
    PRDESK_TRY(batches);
    QList<OutboxEntry> entries;
    for (const Batch &batch : *batches)
        entries << batch.writes << batch.undoWrites;
    const QHash<int, QStringList> sent = labelsLeftBy(entries);
    const TemplateBook templates = workspace.templates();
    pulls->removeIf([&](const SummaryPtr &pull) {
        return showsAssignment(templates.labelled(pull->labels), pull->classes)
               || showsAssignment(templates.labelled(sent.value(pull->number)), pull->classes);
    });
    return pulls;
}

Result<QList<SummaryPtr>> unwrittenInDescriptions(Workspace &workspace)
{
    const Result<QList<SummaryPtr>> pulls = assignedPulls(workspace);
    PRDESK_TRY(pulls);
    const TemplateBook templates = workspace.templates();
    QList<SummaryPtr> unwritten;
    for (const SummaryPtr &row : *pulls) {
        const Result<PullRequest> pull = cachedPull(workspace, row->number);
        PRDESK_TRY(pull);
        if (!showsAssignment(templates.declared(pull->body), row->classes))
            unwritten << row;
    }
    return unwritten;
}

Result<BatchPlan> planLabelBatch(Workspace &workspace, const QList<SummaryPtr> &pulls, const LabelRequest &request)
{
    const Repository repository = workspace.repository();
    Result<BatchPlan> plan =
        planLabels(pulls, request, repository, workspace.templates().taxonomy(), workspace.profile().labeling);
    PRDESK_TRY(plan);
    PRDESK_TRY(checkMayLabel(repository, *plan));
    return plan;
}

Result<BatchPlan> planFixBatch(Workspace &workspace, const QList<SummaryPtr> &pulls, bool comment, const Task &task)
{
    const TemplateBook templates = workspace.templates();
    BatchPlan plan{.title = Tr::tr("Mend descriptions"), .request = u"fix"_s};
    for (qsizetype done = 0; done < pulls.size(); ++done) {
        PRDESK_TRY(task.proceed());
        task.report(Tr::tr("Reading descriptions"), done, pulls.size());
        const Result<PullRequest> pull = cachedPull(workspace, pulls[done]->number);
        PRDESK_TRY(pull);
        const Result<PullMarks> marks = loadMarks(workspace, pull->number);
        PRDESK_TRY(marks);
        // The author has had the later word, which the user may not have seen.
        const bool contested = pulls[done]->classes.contested;
        PlannedChange change = planFix(*pull, contested ? std::nullopt : marks->assignment, templates, comment);
        if (contested)
            change.note = Tr::tr("The author declared other classes after your assignment; assign again to overrule");
        plan.add(change);
    }
    return plan;
}

Result<BatchPlan> planUndoBatch(Workspace &workspace, const QString &batchId)
{
    const Result<Batch> batch = loadBatch(workspace, batchId);
    PRDESK_TRY(batch);
    BatchPlan plan = planUndo(*batch);
    for (QList<PlannedChange> *list : {&plan.changes, &plan.skipped}) {
        for (PlannedChange &change : *list) {
            const PullRequest pull = cachedPull(workspace, change.number).value_or({});
            change.title = pull.title;
            // The cache may not have caught up with the batch.
            change.labelsBefore =
                PlannedChange{.labelsBefore = pull.labels, .added = change.removed, .removed = change.added}
                    .labelsAfter();
        }
    }
    return plan;
}

Result<BatchPlan> planLastUndo(Workspace &workspace)
{
    const Result<QStringList> ids = batchIds(workspace);
    PRDESK_TRY(ids);
    for (const QString &id : *ids) {
        const Result<Batch> batch = loadBatch(workspace, id);
        PRDESK_TRY(batch);
        if (!planUndo(*batch).isEmpty() || tallyWrites(batch->undoWrites).waiting > 0)
            return planUndoBatch(workspace, id);
    }
    return BatchPlan{.title = Tr::tr("There is nothing to undo.")};
}

Result<std::optional<Batch>> unfinishedBatchOf(Workspace &workspace, const BatchPlan &plan)
{
    const Result<QStringList> ids = batchIds(workspace);
    PRDESK_TRY(ids);
    if (ids->isEmpty())
        return std::optional<Batch>();
    const bool undoing = !plan.undoes.isEmpty();
    const Result<Batch> batch = loadBatch(workspace, undoing ? plan.undoes : ids->first());
    PRDESK_TRY(batch);
    const bool same = undoing || (batch->request == plan.request && batch->undoWrites.isEmpty());
    const bool waiting = tallyWrites(undoing ? batch->undoWrites : batch->writes).waiting > 0;
    return same && waiting ? std::optional(*batch) : std::nullopt;
}

Result<QString> startBatch(Workspace &workspace, const BatchPlan &plan)
{
    QString id;
    PRDESK_TRY(workspace.userData().transaction([&]() -> Result<void> {
        const Result<QString> started =
            plan.undoes.isEmpty() ? startWrites(workspace, plan) : startUndo(workspace, plan.undoes);
        PRDESK_TRY(started);
        id = *started;
        return {};
    }));
    // What was announced inside the transaction could not be read yet.
    emit workspace.outboxChanged();
    return id;
}

Result<Batch> loadBatch(Workspace &workspace, const QString &id)
{
    Result<Batch> batch = Records(workspace.userData()).get<Batch>(batchRecords, id);
    PRDESK_TRY(batch);
    batch->id = id;
    const Result<QList<OutboxEntry>> writes = writesOfBatch(workspace, id);
    PRDESK_TRY(writes);
    const Result<QList<OutboxEntry>> undoWrites = writesOfBatch(workspace, batch->undoId());
    PRDESK_TRY(undoWrites);
    batch->writes = *writes;
    batch->undoWrites = *undoWrites;
    return batch;
}

Result<QList<Batch>> recentBatches(Workspace &workspace, qsizetype count)
{
    const Result<QStringList> ids = batchIds(workspace);
    PRDESK_TRY(ids);
    QList<Batch> batches;
    for (const QString &id : ids->mid(0, count)) {
        const Result<Batch> batch = loadBatch(workspace, id);
        PRDESK_TRY(batch);
        batches << *batch;
    }
    return batches;
}

QString describePlan(const BatchPlan &plan, const WriteLimits &limits)
{
    QStringList sentences{plan.changes.isEmpty() ? Tr::tr("No pull request changes.")
                                                 : Tr::tr("%Ln pull requests change.", nullptr, plan.changes.size())};
    if (!plan.skipped.isEmpty())
        sentences << Tr::tr("%Ln are skipped.", nullptr, plan.skipped.size());
    if (plan.cancelledWrites > 0)
        sentences << Tr::tr("%Ln unsent writes are cancelled.", nullptr, plan.cancelledWrites);
    if (const qsizetype writes = writesOf(plan).size(); writes > 0) {
        const qint64 seconds = timeToSend(writes, limits).count();
        sentences << (seconds < 60
                          ? Tr::tr("It takes under a minute.")
                          : Tr::tr("It takes about %1, within GitHub's limit on writes.").arg(shortSpan(seconds + 30)));
    }
    return joinSentences(sentences);
}

} // namespace prdesk
