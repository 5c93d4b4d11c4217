#include "command.h"
#include "commands/pullargument.h"
#include "domain/tr.h"
#include "output/pulljson.h"
#include "output/pulltext.h"
#include "workflows/ci/jobreading.h"

namespace prdesk {

namespace {

Result<ExitCode> runShow(Invocation &invocation)
{
    const Result<int> number = pullArgument(invocation, u"show"_s);
    PRDESK_TRY(number);
    const Result<ResultsScope> scope = resultsScopeNamed(invocation.options().value(u"results"_s));
    PRDESK_TRY(scope);
    const Result<Workspace *> opened = invocation.workspace();
    PRDESK_TRY(opened);
    Workspace &workspace = **opened;

    const Result<void> refreshed = refreshForCommand(invocation, workspace, *number, *scope);

    // What is cached is worth printing even when the refresh failed; the exit status tells that it may be old.
    const Result<PullDetail> detail = loadDetailAsReadNow(workspace, *number, {});
    if (detail && invocation.wantsJson())
        invocation.printJson(detailJson(*detail, workspace.repo()));
    else if (detail)
        invocation.print(detailText(*detail, workspace.repo()));
    PRDESK_TRY(refreshed);
    PRDESK_TRY(detail);
    return ExitCode::Success;
}

Command showCommand()
{
    return {
        .name = u"show"_s,
        .order = 12,
        .arguments = u"NUMBER"_s,
        .summary = Tr::tr("Refresh one pull request, and show every verdict on it."),
        .options = {{u"offline"_s, Tr::tr("Show what is cached, without asking GitHub.")},
                    {u"results"_s,
                     Tr::tr("Which jobs to read: none, recent (the failed and the benchmarks) or all (the default)."),
                     u"SCOPE"_s, u"all"_s}},
        .run = runShow};
}

const CommandRegistration showRegistration(showCommand);

} // namespace

} // namespace prdesk
