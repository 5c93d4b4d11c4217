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

QJsonObject resultFileJson(const ResultFile &file)
{
    return {{u"file"_s, file.path},
            {u"format"_s, file.report.format},
            {u"partial"_s, file.report.partial},
            {u"bypassed"_s, file.report.bypassed},
            {u"cause"_s, causeJson(file.report.account.cause)},
            {u"gaps"_s, jsonArrayOf(file.report.account.gaps, gapJson)},
            {u"tests"_s, jsonArrayOf(file.tests, testJson)},
            {u"benchmarks"_s, jsonArrayOf(file.benchmarks, benchmarkJson)},
            {u"gates"_s, jsonArrayOf(file.report.gates, gateJson)}};
}

void printResultFile(Invocation &invocation, const ResultFile &file)
{
    invocation.print(u"%1 (%2)\n%3"_s.arg(file.path, file.report.format, resultFileSummary(file.report)));
    printFailedTests(invocation, file.tests);
    printComparisons(invocation, file.benchmarks);
    printGateOutcomes(invocation, shownGates(file.report));
    printFailureAccount(invocation, file.report);
}

Result<ExitCode> runResults(Invocation &invocation)
{
    if (invocation.arguments().isEmpty())
        return Error{Error::Kind::BadInput, Tr::tr("Name a log, a report or an archive: prdesk results FILE…")};
    const Result<Profile> profile = invocation.profile();
    PRDESK_TRY(profile);

    QJsonArray files;
    bool printed = false;
    bool whole = true;
    for (const QString &path : invocation.arguments()) {
        const Result<ResultFile> file = openResultFile(path, *profile, invocation.task());
        PRDESK_TRY(invocation.task().proceed());
        if (!file || file->report.partial) {
            invocation.warn(file ? partialFileWarning(path, file->report) : file.error().message);
            whole = false;
        }
        if (!file)
            continue;
        if (invocation.wantsJson()) {
            files.append(resultFileJson(*file));
            continue;
        }
        if (std::exchange(printed, true))
            invocation.print({});
        printResultFile(invocation, *file);
    }
    if (invocation.wantsJson())
        invocation.printJson(files);
    return whole ? ExitCode::Success : ExitCode::Failure;
}

Command resultsCommand()
{
    return {.name = u"results"_s,
            .order = 50,
            .arguments = u"FILE…"_s,
            .summary = Tr::tr("Read the tests, benchmarks and gates in logs, reports or archives."),
            .run = runResults};
}

const CommandRegistration resultsRegistration(resultsCommand);

} // namespace
} // namespace prdesk
