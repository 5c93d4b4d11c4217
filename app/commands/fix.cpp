#include "batchrun.h"
#include "domain/tr.h"
#include "workflows/labeling/batches.h"

namespace prdesk {

namespace {

Result<ExitCode> runFix(Invocation &invocation)
{
    const Result<Workspace *> opened = invocation.workspace();
    PRDESK_TRY(opened);
    Workspace &workspace = **opened;
    const Result<QList<SummaryPtr>> pulls = queriedPulls(invocation, workspace);
    PRDESK_TRY(pulls);
    const Result<BatchPlan> plan =
        planFixBatch(workspace, *pulls, invocation.options().isSet(u"comment"_s), invocation.task());
    PRDESK_TRY(plan);
    return runBatch(invocation, workspace, *plan);
}

Command fixCommand()
{
    return {.name = u"fix"_s,
            .order = 63,
            .arguments = u"--query QUERY"_s,
            .summary = Tr::tr("Write the certain template fixes, and assigned classes, into descriptions."),
            .options =
                batchOptions({queryOption(), {u"comment"_s, Tr::tr("Ask the author for what has no certain fix.")}}),
            .run = runFix};
}

const CommandRegistration fixRegistration(fixCommand);

} // namespace

} // namespace prdesk
