#include "command.h"
#include "domain/tr.h"
#include "output/pulljson.h"
#include "output/pulltext.h"
#include "workflows/ci/collect.h"
#include "workflows/pulls.h"
#include "workflows/sync/sync.h"

namespace prdesk {

namespace {

Result<ExitCode> runShow(Invocation &invocation)
{
    const int number = invocation.arguments().value(0).remove(u'#').toInt();
    if (number <= 0 || invocation.arguments().size() != 1)
        return Error{Error::Kind::BadInput, Tr::tr("Give the number of one pull request, as in “prdesk show 123”.")};
    const Result<Workspace *> opened = invocation.workspace();
    PRDESK_TRY(opened);
    Workspace &workspace = **opened;

    Result<void> refreshed;
    if (!invocation.options().isSet(u"offline"_s)) {
        refreshed = refreshPulls(workspace, {number}, invocation.task());
        if (refreshed && !cachedPull(workspace, number))
            return Error{
                Error::Kind::NotFound,
                Tr::tr("%1 has no pull request #%2.").arg(workspace.repo().toString(), QString::number(number))};
        if (refreshed)
            refreshed = collectResultsOf(workspace, number, invocation.task());
    }

    // What is cached is worth printing even when the refresh failed; the exit status tells that it may be old.
    const Result<PullDetail> detail = loadDetail(workspace, number);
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
    return {.name = u"show"_s,
            .order = 12,
            .arguments = u"NUMBER"_s,
            .summary = Tr::tr("Refresh one pull request, and show every verdict on it."),
            .options = {{u"offline"_s, Tr::tr("Show what is cached, without asking GitHub.")}},
            .run = runShow};
}

const CommandRegistration showRegistration(showCommand);

} // namespace

} // namespace prdesk
