#include "command.h"
#include "commands/pullargument.h"
#include "domain/json.h"
#include "domain/tr.h"
#include "domain/writes/kinds.h"
#include "rules/maintain/steps.h"
#include "workflows/maintain/checkout.h"
#include "workflows/maintain/steps.h"
#include "workflows/outbox/outbox.h"

#include <QJsonObject>

namespace prdesk {

namespace {

using PullStep = Result<void> (*)(Invocation &, Workspace &, int number);

Result<ExitCode> runOnPull(Invocation &invocation, const QString &command, PullStep step)
{
    const Result<int> number = pullArgument(invocation, command);
    PRDESK_TRY(number);
    const Result<Workspace *> opened = invocation.workspace();
    PRDESK_TRY(opened);
    PRDESK_TRY(step(invocation, **opened, *number));
    return ExitCode::Success;
}

void printStep(Invocation &invocation, const QJsonObject &json, const QString &sentence)
{
    if (invocation.wantsJson())
        invocation.printJson(json);
    else
        invocation.print(sentence);
}

Result<void> allowRuns(Invocation &invocation, Workspace &workspace, int number)
{
    const Result<PullDetail> detail = freshDetail(workspace, number, invocation.task());
    PRDESK_TRY(detail);
    const QList<Write> writes = allowWrites(*detail);
    const QString why = whyNotAllow(*detail, workspace.repository());
    if (!writes.isEmpty() && !why.isEmpty())
        return Error{Error::Kind::Forbidden, why};
    if (const QString warning = allowWarning(detail->pull); !writes.isEmpty() && !warning.isEmpty()) {
        invocation.warn(warning);
        const Result<bool> agreed =
            invocation.options().isSet(u"yes"_s) ? Result<bool>(true) : invocation.confirm(Tr::tr("Allow its runs?"));
        PRDESK_TRY(agreed);
        if (!*agreed)
            return Error{Error::Kind::Refused, Tr::tr("Nothing was written.")};
    }
    QJsonArray allowed;
    Result<void> outcome;
    for (const Write &write : writes) {
        if (const Result<void> sent = sendAndWait(workspace, write, invocation.task()))
            allowed << write.as<AllowRun>()->runId;
        else
            outcome = sent;
    }
    printStep(invocation,
              {{u"number"_s, number},
               {u"allowed"_s, allowed},
               {u"workflowFiles"_s, QJsonArray::fromStringList(changedWorkflowFiles(detail->pull))}},
              writes.isEmpty() ? why : Tr::tr("Allowed %Ln runs.", nullptr, int(allowed.size())));
    return outcome;
}

Result<void> updateBranch(Invocation &invocation, Workspace &workspace, int number)
{
    const Result<PullDetail> detail = freshDetail(workspace, number, invocation.task());
    PRDESK_TRY(detail);
    const PullRequest &pull = detail->pull;
    if (const QString why = whyNotUpdateBranch(pull, workspace.repository()); !why.isEmpty())
        return Error{Error::Kind::Forbidden, why};
    PRDESK_TRY(sendAndWait(workspace, UpdateBranch{number, pull.headOid, invocation.options().isSet(u"rebase"_s)},
                           invocation.task()));
    printStep(invocation, {{u"number"_s, number}, {u"from"_s, pull.headOid}, {u"base"_s, pull.base}},
              Tr::tr("GitHub is bringing %1 into #%2.").arg(pull.base, QString::number(number)));
    return {};
}

Result<void> checkOut(Invocation &invocation, Workspace &workspace, int number)
{
    const QString folder = invocation.options().isSet(u"dir"_s) ? invocation.options().value(u"dir"_s) : u"."_s;
    const Result<CheckedOut> out = checkOutPull(workspace, number, folder, invocation.task());
    PRDESK_TRY(out);
    printStep(invocation,
              {{u"number"_s, number}, {u"folder"_s, out->folder}, {u"branch"_s, out->branch}, {u"head"_s, out->head}},
              Tr::tr("Checked out %1 in %2.").arg(out->branch, out->folder));
    return {};
}

Command allowCommand()
{
    return {.name = u"allow"_s,
            .order = 114,
            .arguments = u"NUMBER"_s,
            .summary = Tr::tr("Allow the runs of a fork's pull request."),
            .options = {{u"yes"_s, Tr::tr("Do not ask, even if it changes workflow files.")}},
            .run = [](Invocation &invocation) { return runOnPull(invocation, u"allow"_s, allowRuns); }};
}

Command updateBranchCommand()
{
    return {.name = u"update-branch"_s,
            .order = 115,
            .arguments = u"NUMBER"_s,
            .summary = Tr::tr("Bring the base branch into a pull request."),
            .options = {{u"rebase"_s, Tr::tr("Rebase, rather than merge.")}},
            .run = [](Invocation &invocation) { return runOnPull(invocation, u"update-branch"_s, updateBranch); }};
}

Command checkoutCommand()
{
    return {.name = u"checkout"_s,
            .order = 116,
            .arguments = u"NUMBER"_s,
            .summary = Tr::tr("Check a pull request out in a clone."),
            .options = {{u"dir"_s, Tr::tr("The clone, if it is not the current folder."), u"FOLDER"_s}},
            .run = [](Invocation &invocation) { return runOnPull(invocation, u"checkout"_s, checkOut); }};
}

const CommandRegistration allowRegistration(allowCommand);
const CommandRegistration updateBranchRegistration(updateBranchCommand);
const CommandRegistration checkoutRegistration(checkoutCommand);

} // namespace

} // namespace prdesk
