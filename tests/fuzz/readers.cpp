// The libFuzzer target for every reader of results; scripts/fuzz builds and runs it.
#include "domain/tr.h"
#include "results/readresults.h"
#include "rules/ci/comparison.h"
#include "store/profile/sections.h"

#include <QBuffer>

#include <cmath>

namespace prdesk {
namespace {

LogSettings fuzzedSettings()
{
    LogSettings settings;
    const Result<QByteArray> read =
        readProfileFile(qEnvironmentVariable("PRDESK_FUZZ_PROFILE"),
                        [&settings](const ProfileTable &root) { settings = readLogSettings(root.table("logs")); });
    if (!read)
        qFatal("%s", qPrintable(read.error().message));
    return settings;
}

void checkReport(const Report &report)
{
    const bool holdsResults = !report.tests.isEmpty() || !report.benchmarks.isEmpty() || !report.gates.isEmpty();
    if (holdsResults && report.format.isEmpty())
        qFatal("Results in no format");
    const FailureAccount &account = report.account;
    if (account.cause && account.steps.isEmpty())
        qFatal("A cause where nothing failed");
    for (const FailedStep &step : account.steps) {
        if (step.explanation == FailedStep::Explanation::None && account.gaps.isEmpty())
            qFatal("An unexplained step that leaves no gap");
    }
    if (report.partial && account.gaps.isEmpty())
        qFatal("A partial report that leaves no gap");
    for (const Comparison &comparison : compareReports(report, report, 5)) {
        for (const std::optional<double> &figure : {comparison.head.value, comparison.base, comparison.changePct}) {
            if (!std::isfinite(figure.value_or(0)))
                qFatal("A figure that is not finite");
        }
        if (const double p = comparison.pValue.value_or(0); !(p >= 0 && p <= 1))
            qFatal("A p that is no chance");
    }
}

} // namespace
} // namespace prdesk

extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    static const prdesk::LogSettings settings = prdesk::fuzzedSettings();
    QBuffer input;
    input.setData(data, int(size));
    input.open(QIODevice::ReadOnly);
    if (const prdesk::Result<prdesk::Report> report = prdesk::readResults(input, settings))
        prdesk::checkReport(*report);
    return 0;
}
