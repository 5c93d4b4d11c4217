#include "batchrun.h"

#include "domain/json.h"
#include "domain/profile/profile.h"
#include "domain/text.h"
#include "domain/tr.h"
#include "rules/batch/linediff.h"
#include "workflows/labeling/batches.h"
#include "workflows/outbox/outbox.h"
#include "workflows/pulls.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>
#include <functional>

namespace prdesk {

namespace {

QStringList linesOfChange(const PlannedChange &change)
{
    QStringList lines;
    const auto listed = [](const QStringList &labels) {
        return labels.isEmpty() ? Tr::tr("(none)") : labels.join(u", ");
    };
    if (!change.added.isEmpty() || !change.removed.isEmpty())
        lines << u"%1 → %2"_s.arg(listed(change.labelsBefore), listed(change.labelsAfter()));
    for (const BodyLine &line : diffBodies(change.bodyBefore, change.bodyAfter))
        lines << line.marked();
    if (!change.comment.isEmpty())
        lines << Tr::tr("Comment:") << QString(u"> "_s + change.comment).replace(u'\n', u"\n> "_s).split(u'\n');
    for (const Write &write : change.others)
        lines << write.description();
    if (!change.note.isEmpty())
        lines << (change.isEmpty() ? Tr::tr("Skipped: %1").arg(change.note) : change.note);
    return lines;
}

QString planAsText(const BatchPlan &plan, const WriteLimits &limits)
{
    QStringList lines{inertLine(plan.title)};
    for (const PlannedChange &change : plan.skipped + plan.changes) {
        lines << u"#%1 %2"_s.arg(QString::number(change.number), inertLine(change.title));
        for (const QString &line : linesOfChange(change))
            lines << u"    "_s + line;
    }
    lines << describePlan(plan, limits) << beyondUndo(plan);
    return lines.join(u'\n');
}

QJsonObject planAsJson(const BatchPlan &plan, const WriteLimits &limits)
{
    QJsonArray changes;
    for (const PlannedChange &change : plan.changes) {
        const QJsonObject body{{u"before"_s, change.bodyBefore}, {u"after"_s, change.bodyAfter}};
        changes << QJsonObject{{u"number"_s, change.number},
                               {u"title"_s, change.title},
                               {u"add"_s, QJsonArray::fromStringList(change.added)},
                               {u"remove"_s, QJsonArray::fromStringList(change.removed)},
                               {u"body"_s, change.editsBody() ? body : QJsonValue()},
                               {u"comment"_s, textOrNull(change.comment)},
                               {u"writes"_s, jsonArrayOf(change.others, std::mem_fn(&Write::storedName))},
                               {u"note"_s, textOrNull(change.note)}};
    }
    QJsonArray skipped;
    for (const PlannedChange &change : plan.skipped)
        skipped << QJsonObject{{u"number"_s, change.number}, {u"title"_s, change.title}, {u"note"_s, change.note}};
    return {{u"changes"_s, changes},
            {u"skipped"_s, skipped},
            {u"newLabels"_s, QJsonArray::fromStringList(plan.newLabels)},
            {u"beyondUndo"_s, QJsonArray::fromStringList(beyondUndo(plan))},
            {u"seconds"_s, qint64(timeToSend(writesOf(plan).size(), limits).count())},
            {u"result"_s, QJsonValue()}};
}

QJsonObject outcomeAsJson(const QString &id, const QList<OutboxEntry> &entries)
{
    const WriteTally tally = tallyWrites(entries);
    QJsonArray failures;
    for (const OutboxEntry &entry : entries) {
        if (entry.state == OutboxEntry::State::Failed)
            failures << QJsonObject{
                {u"id"_s, entry.id}, {u"number"_s, entry.write.number()}, {u"problem"_s, entry.problem}};
    }
    return {{u"batch"_s, id},
            {u"sent"_s, tally.sent},
            {u"unneeded"_s, tally.unneeded},
            {u"waiting"_s, tally.waiting},
            {u"failed"_s, failures}};
}

Result<ExitCode> sendBatch(Invocation &invocation, Workspace &workspace, const BatchPlan &plan, QJsonObject json)
{
    const Result<QList<OutboxEntry>> earlier = unfinishedWrites(workspace);
    PRDESK_TRY(earlier);
    const Result<QString> id = startBatch(workspace, plan);
    PRDESK_TRY(id);
    QList<qint64> added;
    for (const OutboxEntry &entry :
         writesOfBatch(workspace, plan.undoes.isEmpty() ? *id : Batch{*id}.undoId()).value_or({})) {
        if (entry.isWaiting() && (earlier->isEmpty() || entry.id > earlier->last().id))
            added << entry.id;
    }
    const Result<void> sent = sendOutboxWith(workspace, added, invocation.task());
    const Result<Batch> batch = loadBatch(workspace, *id);
    PRDESK_TRY(batch);
    const QList<OutboxEntry> &entries = plan.undoes.isEmpty() ? batch->writes : batch->undoWrites;
    const WriteTally tally = tallyWrites(entries);
    json.insert(u"result", outcomeAsJson(*id, entries));
    if (invocation.wantsJson())
        invocation.printJson(json);
    else
        invocation.print(describeTally(tally));

    for (const OutboxEntry &entry : entries) {
        if (entry.state == OutboxEntry::State::Failed)
            invocation.warn(u"%1: %2"_s.arg(entry.write.description(), entry.problem));
    }
    if (const auto stuck = std::ranges::find_if(entries, &OutboxEntry::isWaiting); sent && stuck != entries.end())
        invocation.warn(stuck->problem);
    if (!sent)
        invocation.warn(sent.error().message);
    if (tally.waiting > 0)
        invocation.warn(
            Tr::tr("The rest stays queued. Run the command again, or “prdesk outbox --send”, to carry on."));
    return tally.failed + tally.waiting > 0 ? ExitCode::Failure : ExitCode::Success;
}

} // namespace

QCommandLineOption queryOption()
{
    return {u"query"_s, Tr::tr("The pull requests to act on."), u"QUERY"_s};
}

QList<QCommandLineOption> batchOptions(const QList<QCommandLineOption> &more)
{
    return more
           + QList<QCommandLineOption>{{u"dry-run"_s, Tr::tr("Print the plan, and write nothing.")},
                                       {u"yes"_s, Tr::tr("Do not ask.")}};
}

Result<QString> requiredQuery(const Invocation &invocation)
{
    const QString query = invocation.options().values(u"query"_s).join(u' ');
    if (query.trimmed().isEmpty() || !invocation.arguments().isEmpty())
        return Error{Error::Kind::BadInput,
                     Tr::tr("Say which pull requests with one quoted query, such as --query \"is:open no:category\".")};
    return query;
}

Result<QList<SummaryPtr>> queriedPulls(const Invocation &invocation, Workspace &workspace)
{
    const Result<QString> query = requiredQuery(invocation);
    PRDESK_TRY(query);
    if (workspace.repository().nodeId.isEmpty())
        return Error{Error::Kind::NotFound, nothingCachedText(workspace.repo())};
    return findPulls(workspace, *query);
}

Result<ExitCode> runBatch(Invocation &invocation, Workspace &workspace, const BatchPlan &plan)
{
    const Result<std::optional<Batch>> unfinished = unfinishedBatchOf(workspace, plan);
    PRDESK_TRY(unfinished);
    const WriteLimits &limits = workspace.profile().writes;
    const bool stops = invocation.options().isSet(u"dry-run"_s) || (plan.isEmpty() && !*unfinished);
    const bool asks = !stops && !invocation.options().isSet(u"yes"_s);
    if (!invocation.wantsJson())
        invocation.print(planAsText(plan, limits));
    else if (stops)
        invocation.printJson(planAsJson(plan, limits));
    else if (asks)
        invocation.warn(planAsText(plan, limits));
    if (const std::optional<Batch> &batch = *unfinished)
        invocation.warn(Tr::tr("This carries on with a batch that was cut short: %1.")
                            .arg(describeTally(tallyWrites(batch->currentWrites()))));
    if (stops)
        return ExitCode::Success;

    const Result<bool> agreed = asks ? invocation.confirm(Tr::tr("Write this to GitHub?")) : Result<bool>(true);
    PRDESK_TRY(agreed);
    if (!*agreed)
        return Error{Error::Kind::Refused, Tr::tr("Nothing was written.")};
    return sendBatch(invocation, workspace, plan, planAsJson(plan, limits));
}

} // namespace prdesk
