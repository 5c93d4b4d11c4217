#include "workflows/outbox/outbox.h"
#include "command.h"
#include "domain/json.h"
#include "domain/names.h"
#include "domain/text.h"
#include "domain/tr.h"
#include "domain/writes/reviews.h"
#include "rules/review/commentfile.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>

namespace prdesk {

namespace {

Result<void> forEachId(Invocation &invocation, Workspace &workspace, const QString &option,
                       Result<void> (*act)(Workspace &, qint64))
{
    for (const QString &text : invocation.options().values(option)) {
        if (text.toLongLong() <= 0)
            return Error{Error::Kind::BadInput,
                         Tr::tr("“%1” is not the id of a write. “prdesk outbox” lists them.").arg(text)};
        PRDESK_TRY(outboxEntry(workspace, text.toLongLong()));
        PRDESK_TRY(act(workspace, text.toLongLong()));
    }
    return {};
}

void printOutbox(Invocation &invocation, const QList<OutboxEntry> &entries)
{
    QJsonArray json;
    QList<QStringList> rows;
    for (const OutboxEntry &entry : entries) {
        const Write &write = entry.write;
        json << QJsonObject{{u"id"_s, entry.id},
                            {u"kind"_s, write.storedName()},
                            {u"number"_s, write.number() > 0 ? write.number() : QJsonValue()},
                            {u"state"_s, nameOf(entry.state)},
                            {u"login"_s, textOrNull(entry.login)},
                            {u"batch"_s, textOrNull(entry.batch)},
                            {u"queuedAt"_s, isoTime(entry.queuedAt)},
                            {u"text"_s, textOrNull(write.text())},
                            {u"comments"_s, commentFileJson(commentsOf(write))},
                            {u"labels"_s, QJsonArray::fromStringList(write.labels())},
                            {u"problem"_s, textOrNull(entry.problem)}};
        rows << QStringList{QString::number(entry.id), nameOf(entry.state), write.description(), entry.problem};
    }
    if (invocation.wantsJson())
        invocation.printJson(json);
    else if (rows.isEmpty())
        invocation.warn(Tr::tr("The outbox is empty."));
    else
        invocation.printTable({u"ID"_s, Tr::tr("State"), Tr::tr("Write"), Tr::tr("Problem")}, rows);
}

Result<ExitCode> runOutbox(Invocation &invocation)
{
    const Result<Workspace *> opened = invocation.workspace();
    PRDESK_TRY(opened);
    Workspace &workspace = **opened;
    PRDESK_TRY(forEachId(invocation, workspace, u"discard"_s, discardWrite));
    PRDESK_TRY(forEachId(invocation, workspace, u"retry"_s, retryWrite));
    PRDESK_TRY(forEachId(invocation, workspace, u"confirm"_s, retryWrite));

    const Result<QList<OutboxEntry>> before = unfinishedWrites(workspace);
    PRDESK_TRY(before);
    const Result<void> sent =
        invocation.options().isSet(u"send"_s) ? sendOutbox(workspace, invocation.task()) : Result<void>();
    const Result<QList<OutboxEntry>> after = unfinishedWrites(workspace);
    PRDESK_TRY(after);
    printOutbox(invocation, *after);
    PRDESK_TRY(sent);

    const auto wentWrong = [](const OutboxEntry &entry) { return !entry.isWaiting(); };
    if (const qsizetype failed = std::ranges::count_if(*after, wentWrong) - std::ranges::count_if(*before, wentWrong);
        failed > 0)
        return Error{Error::Kind::Refused, Tr::tr("%Ln writes did not arrive as meant.", nullptr, failed)};
    const QString viewer = workspace.repository().viewer;
    const auto ofAnother =
        std::ranges::find_if(*after, [&](const OutboxEntry &entry) { return entry.isDue({}) && !entry.isDue(viewer); });
    if (invocation.options().isSet(u"send"_s) && ofAnother != after->end())
        return Error{Error::Kind::Forbidden, Tr::tr("%1: %2").arg(ofAnother->write.description(), ofAnother->problem)};
    return ExitCode::Success;
}

Command outboxCommand()
{
    return {.name = u"outbox"_s,
            .order = 85,
            .summary = Tr::tr("List the writes that wait or have failed, or send them."),
            .options = {{u"send"_s, Tr::tr("Send what is queued.")},
                        {u"retry"_s, Tr::tr("Queue a failed or paused write again."), u"ID"_s},
                        {u"confirm"_s, Tr::tr("Queue a held write again, in spite of what has changed."), u"ID"_s},
                        {u"discard"_s, Tr::tr("Drop a write."), u"ID"_s}},
            .run = runOutbox};
}

const CommandRegistration outboxRegistration(outboxCommand);

} // namespace

} // namespace prdesk
