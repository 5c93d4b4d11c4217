#include "command.h"
#include "commands/pullargument.h"
#include "domain/tr.h"
#include "domain/writes/kinds.h"
#include "rules/ci/authorreport.h"
#include "workflows/ci/jobreading.h"
#include "workflows/outbox/outbox.h"

#include <QJsonObject>

namespace prdesk {

namespace {

Result<ExitCode> runReport(Invocation &invocation)
{
    const Result<int> number = pullArgument(invocation, u"report"_s);
    PRDESK_TRY(number);
    const bool post = invocation.options().isSet(u"post"_s);
    if (post && invocation.options().isSet(u"offline"_s))
        return Error{Error::Kind::BadInput, Tr::tr("Give either --post or --offline, not both.")};
    const Result<Workspace *> opened = invocation.workspace();
    PRDESK_TRY(opened);
    Workspace &workspace = **opened;

    // A report that may be out of date is printed, and never posted.
    Result<void> outcome = refreshForCommand(invocation, workspace, *number, ResultsScope::Recent);
    const Result<PullDetail> detail = loadDetailAsReadNow(workspace, *number, {});
    if (detail) {
        const QString text = authorReport(*detail, workspace.profile().ci);
        if (post && outcome)
            outcome = sendAndWait(workspace, PostReport{*number, text}, invocation.task());
        if (invocation.wantsJson())
            invocation.printJson(
                QJsonObject{{u"number"_s, *number}, {u"markdown"_s, text}, {u"posted"_s, post && outcome}});
        else
            invocation.print(text);
    }
    PRDESK_TRY(outcome);
    PRDESK_TRY(detail);
    return ExitCode::Success;
}

Command reportCommand()
{
    return {.name = u"report"_s,
            .order = 13,
            .arguments = u"NUMBER"_s,
            .summary = Tr::tr("Write a comment that tells the author which CI failures are theirs."),
            .options = {{u"post"_s, Tr::tr("Post it, or edit the one that you posted before.")},
                        {u"offline"_s, Tr::tr("Show what is cached, without asking GitHub.")}},
            .run = runReport};
}

const CommandRegistration reportRegistration(reportCommand);

} // namespace

} // namespace prdesk
