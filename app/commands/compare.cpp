#include "command.h"
#include "domain/json.h"
#include "domain/tr.h"
#include "output/resultjson.h"
#include "output/resulttext.h"
#include "rules/resultfiles/resultfilewording.h"
#include "workflows/resultfiles/resultfiles.h"

#include <QJsonArray>

namespace prdesk {
namespace {

Result<ExitCode> runCompare(Invocation &invocation)
{
    const QStringList paths = invocation.arguments();
    if (paths.size() != 2)
        return Error{Error::Kind::BadInput, Tr::tr("Name two files of benchmark results: prdesk compare BASE HEAD")};
    const Result<Profile> profile = invocation.profile();
    PRDESK_TRY(profile);
    const Result<ResultFile> base = openResultFile(paths[0], *profile, invocation.task());
    PRDESK_TRY(base);
    const Result<ResultFile> head = openResultFile(paths[1], *profile, invocation.task());
    PRDESK_TRY(head);
    const Result<QList<Comparison>> comparisons = compareResultFiles(*base, *head, *profile);
    PRDESK_TRY(comparisons);

    if (invocation.wantsJson())
        invocation.printJson(jsonArrayOf(*comparisons, benchmarkJson));
    else
        printComparisons(invocation, *comparisons);
    for (const ResultFile *file : {&*base, &*head}) {
        if (file->report.partial)
            invocation.warn(partialFileWarning(file->path, file->report));
    }
    return base->report.partial || head->report.partial ? ExitCode::Failure : ExitCode::Success;
}

Command compareCommand()
{
    return {.name = u"compare"_s,
            .order = 55,
            .arguments = u"BASE HEAD"_s,
            .summary = Tr::tr("Compare the benchmarks of two result files."),
            .run = runCompare};
}

const CommandRegistration compareRegistration(compareCommand);

} // namespace
} // namespace prdesk
