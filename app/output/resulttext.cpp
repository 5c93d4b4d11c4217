#include "output/resulttext.h"

#include "domain/names.h"
#include "domain/tr.h"
#include "rules/ci/jobresults.h"
#include "rules/ci/wording.h"
#include "rules/resultfiles/resultfilewording.h"

#include <algorithm>

namespace prdesk {

void printFailedTests(Invocation &invocation, const QList<JudgedTest> &tests)
{
    constexpr qsizetype messageWidth = 120;
    QList<QStringList> rows;
    for (const JudgedTest &test : tests) {
        const QString &message = test.result.message;
        if (isFailedOrFlaky(test.result)) {
            rows.append({nameOf(test.result.status), testTitle(test.result), test.operatorName, test.backend,
                         message.size() > messageWidth ? message.left(messageWidth - 1) + u'…' : message});
        }
    }
    invocation.printTable({Tr::tr("Status"), Tr::tr("Test"), Tr::tr("Operator"), Tr::tr("Backend"), Tr::tr("Message")},
                          rows);
}

void printComparisons(Invocation &invocation, const QList<Comparison> &comparisons)
{
    const bool compared = std::any_of(comparisons.begin(), comparisons.end(), [](const Comparison &comparison) {
        return comparison.base || comparison.verdict != BenchmarkVerdict::Unknown;
    });
    QStringList header{Tr::tr("Benchmark"), Tr::tr("Metric"), Tr::tr("Value")};
    if (compared)
        header << Tr::tr("Base") << Tr::tr("Change") << u"p"_s << Tr::tr("Verdict");
    QList<QStringList> rows;
    for (const Comparison &comparison : comparisons) {
        const BenchmarkResult &head = comparison.head;
        QStringList row{head.name, head.metric, benchmarkValueText(head.value, head.unit)};
        if (compared) {
            row << benchmarkValueText(comparison.base, head.unit) << changeText(comparison.changePct)
                << (comparison.pValue ? QString::number(*comparison.pValue, 'g', 2) : QString())
                << nameOf(comparison.verdict);
        }
        rows << row;
    }
    invocation.printTable(header, rows);
}

void printGateOutcomes(Invocation &invocation, const QList<Gate> &gates)
{
    for (const Gate &gate : gates) {
        invocation.print((gate.passed ? Tr::tr("Gate passed: %1") : Tr::tr("Gate failed: %1")).arg(nameOf(gate.kind)));
        for (const QString &line : gate.detail.split(u'\n', Qt::SkipEmptyParts))
            invocation.print(u"  "_s + line);
    }
}

void printFailureAccount(Invocation &invocation, const Report &report)
{
    const auto printQuote = [&invocation](qint64 line, const QString &text) {
        if (!text.isEmpty())
            invocation.print(u"  "_s + (line > 0 ? Tr::tr("Line %1: %2").arg(QString::number(line), text) : text));
    };
    if (const std::optional<Cause> cause = shownCause(report)) {
        invocation.print(Tr::tr("Cause: %1").arg(nameOf(cause->kind)));
        printQuote(cause->line, cause->text);
    }
    for (const Gap &gap : shownGaps(report)) {
        invocation.print(gapSentence(gap));
        printQuote(gap.line, gap.text);
    }
}

} // namespace prdesk
