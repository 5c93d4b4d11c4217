#include "batchrun.h"
#include "domain/tr.h"
#include "workflows/labeling/batches.h"

namespace prdesk {

namespace {

Result<ExitCode> runUndo(Invocation &invocation)
{
    if (!invocation.arguments().isEmpty())
        return Error{Error::Kind::BadInput, Tr::tr("“undo” takes no arguments. It reverses the last batch.")};
    const Result<Workspace *> opened = invocation.workspace();
    PRDESK_TRY(opened);
    const Result<BatchPlan> plan = planLastUndo(**opened);
    PRDESK_TRY(plan);
    return runBatch(invocation, **opened, *plan);
}

Command undoCommand()
{
    return {.name = u"undo"_s,
            .order = 84,
            .summary = Tr::tr("Reverse what the last batch changed."),
            .options = batchOptions({}),
            .run = runUndo};
}

const CommandRegistration undoRegistration(undoCommand);

} // namespace

} // namespace prdesk
