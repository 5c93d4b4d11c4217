#include "rules/resultfiles/resultfilewording.h"

#include "domain/prose.h"
#include "domain/tr.h"
#include "rules/ci/wording.h"

#include <QLocale>

#include <algorithm>

namespace prdesk {
namespace {

QString testCountsText(const QList<TestResult> &tests)
{
    const std::pair<TestStatus, QString> wordings[] = {{TestStatus::Failed, Tr::tr("%1 failed")},
                                                       {TestStatus::Flaky, Tr::tr("%1 flaky")},
                                                       {TestStatus::Skipped, Tr::tr("%1 skipped")},
                                                       {TestStatus::Passed, Tr::tr("%1 passed")}};
    QStringList counts;
    for (const auto &wording : wordings) {
        const qint64 count = std::count_if(tests.begin(), tests.end(),
                                           [&wording](const TestResult &test) { return test.status == wording.first; });
        if (count > 0)
            counts << wording.second.arg(QLocale().toString(count));
    }
    return Tr::tr("%1: %2").arg(Tr::tr("%Ln tests", nullptr, tests.size()), joinClauses(counts));
}

} // namespace

QString resultFileSummary(const Report &report)
{
    QStringList parts;
    if (!report.tests.isEmpty())
        parts << testCountsText(report.tests);
    if (!report.benchmarks.isEmpty())
        parts << Tr::tr("%Ln benchmarks", nullptr, report.benchmarks.size());
    if (const qsizetype gates = shownGates(report).size(); gates > 0)
        parts << Tr::tr("%Ln gates", nullptr, gates);
    if (const std::optional<Cause> cause = shownCause(report))
        parts << causeTitle(cause->kind);
    if (report.bypassed)
        parts << Tr::tr("The job skipped its work");
    return parts.isEmpty() ? Tr::tr("No tests, benchmarks or gates") : parts.join(u" · ");
}

QString partialFileWarning(const QString &path, const Report &report)
{
    QStringList cuts;
    for (const Gap &gap : report.account.gaps) {
        if (gap.kind == Gap::Kind::Cut && gap.line == 0 && !gap.text.isEmpty())
            cuts << gap.text;
    }
    if (!cuts.isEmpty())
        return joinSentences(QStringList{Tr::tr("“%1” was not read in full.").arg(path)} + cuts);
    return Tr::tr(
               "“%1” is cut short or damaged, so its results are partial. Download it again once its job has finished.")
        .arg(path);
}

std::optional<Cause> shownCause(const Report &report)
{
    const std::optional<Cause> &cause = report.account.cause;
    const auto isCause = [&cause](const Gate &gate) {
        return gate.kind != Gate::Kind::Build && !gate.passed && gate.line == cause->line;
    };
    return cause && std::any_of(report.gates.begin(), report.gates.end(), isCause) ? std::nullopt : cause;
}

QList<Gate> shownGates(const Report &report)
{
    const std::optional<Cause> &cause = report.account.cause;
    QList<Gate> gates = report.gates;
    gates.removeIf(
        [&cause](const Gate &gate) { return gate.kind == Gate::Kind::Build && cause && gate.detail == cause->text; });
    return gates;
}

QList<Gap> shownGaps(const Report &report)
{
    const FailureAccount &account = report.account;
    QList<Gap> gaps = account.steps.isEmpty() ? QList<Gap>() : account.gaps;
    for (Gap &gap : gaps) {
        if (account.cause && gap.text == account.cause->text)
            gap.text.clear();
    }
    gaps.removeIf([&report](const Gap &gap) { return report.partial && gap.kind == Gap::Kind::Cut; });
    return gaps;
}

} // namespace prdesk
