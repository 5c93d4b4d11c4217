#include "batchrun.h"
#include "domain/tr.h"
#include "workflows/maintain/steps.h"
#include "workflows/sync/sync.h"

namespace prdesk {

namespace {

Result<ExitCode> runStalled(Invocation &invocation, StalledRequest::Action action)
{
    PRDESK_TRY(requiredQuery(invocation));
    const Result<Workspace *> opened = invocation.workspace();
    PRDESK_TRY(opened);
    Workspace &workspace = **opened;
    if (const Result<void> synced = syncRecent(workspace, invocation.task(), Sweep::Busy); !synced) {
        PRDESK_TRY(invocation.task().proceed());
        invocation.warn(Tr::tr("%1 The plan is made from the cache.").arg(synced.error().message));
    }
    const Result<QList<SummaryPtr>> pulls = queriedPulls(invocation, workspace);
    PRDESK_TRY(pulls);
    StalledRequest request{action};
    if (invocation.options().isSet(u"body"_s))
        request.comment = SavedReply{invocation.options().value(u"body"_s)};
    const Result<BatchPlan> plan = planStalledBatch(workspace, *pulls, request, invocation.task());
    PRDESK_TRY(plan);
    return runBatch(invocation, workspace, *plan);
}

Command stalledCommand(const QString &name, StalledRequest::Action action, const QString &summary)
{
    return {.name = name,
            .order = 117 + int(action),
            .arguments = u"--query QUERY"_s,
            .summary = summary,
            .options = batchOptions(
                {queryOption(),
                 {u"body"_s, Tr::tr("The comment; {author} and {waiting} stand for each one's own."), u"TEXT"_s}}),
            .run = [action](Invocation &invocation) { return runStalled(invocation, action); }};
}

Command nudgeCommand()
{
    return stalledCommand(u"nudge"_s, StalledRequest::Action::Nudge,
                          Tr::tr("Remind those on whom many pull requests wait."));
}

Command closeCommand()
{
    return stalledCommand(u"close"_s, StalledRequest::Action::Close, Tr::tr("Close many pull requests."));
}

Command reopenCommand()
{
    return stalledCommand(u"reopen"_s, StalledRequest::Action::Reopen, Tr::tr("Reopen many pull requests."));
}

const CommandRegistration nudgeRegistration(nudgeCommand);
const CommandRegistration closeRegistration(closeCommand);
const CommandRegistration reopenRegistration(reopenCommand);

} // namespace

} // namespace prdesk
