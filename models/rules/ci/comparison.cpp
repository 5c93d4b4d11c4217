#include "rules/ci/comparison.h"

#include "domain/prose.h"
#include "domain/tr.h"
#include "rules/ci/samplestatistics.h"

#include <QHash>
#include <QSet>

#include <algorithm>
#include <cmath>

namespace prdesk {
namespace {

constexpr qsizetype fewestJudgedRepetitions = 5;
constexpr double significantP = 0.05;
/// Keeps a change of exactly the band inside it, whatever the rounding.
constexpr double bandSlack = 1e-9;

QString percentFigure(double percent)
{
    return QLocale().toString(std::abs(percent), 'f', 1);
}

QString changeSentence(const Comparison &comparison)
{
    const double change = *comparison.changePct;
    const bool isTime = comparison.head.unit == u"ns" || comparison.head.metric.endsWith(u"time");
    if (change == 0)
        return Tr::tr("The same as the base.");
    if (isTime) {
        return (change > 0 ? Tr::tr("%1 % slower than the base.") : Tr::tr("%1 % faster than the base."))
            .arg(percentFigure(change));
    }
    return (change > 0 ? Tr::tr("%1 % higher than the base.") : Tr::tr("%1 % lower than the base."))
        .arg(percentFigure(change));
}

QString gradeSentence(BenchmarkVerdict grade)
{
    switch (grade) {
    case BenchmarkVerdict::Regressed:
        return Tr::tr("CI graded it as worse.");
    case BenchmarkVerdict::Doubtful:
        return Tr::tr("CI graded it as doubtful.");
    case BenchmarkVerdict::Improved:
        return Tr::tr("CI graded it as better.");
    case BenchmarkVerdict::Unchanged:
        return Tr::tr("CI graded it as unchanged.");
    case BenchmarkVerdict::Unknown:
        break;
    }
    return Tr::tr("CI could not grade it.");
}

double trunkSwingPct(const QList<double> &history)
{
    if (history.size() < 2)
        return 0;
    const auto [lowest, highest] = std::minmax_element(history.begin(), history.end());
    return *lowest > 0 ? 100 * (*highest / *lowest - 1) : 0;
}

/// The verdict on a known change, and the reason for it.
std::pair<BenchmarkVerdict, QString> judgeChange(const Comparison &comparison, const QList<double> &trunkHistory,
                                                 double bandPct)
{
    const double change = *comparison.changePct;
    if (std::abs(change) <= bandPct + bandSlack)
        return {BenchmarkVerdict::Unchanged, Tr::tr("That is within the %1 % band.").arg(QLocale().toString(bandPct))};

    const bool repeated =
        comparison.pValue
        && std::min(comparison.head.samples.size(), comparison.baseSamples.size()) >= fewestJudgedRepetitions;
    const QString p = QLocale().toString(comparison.pValue.value_or(1), 'g', 2).toLower();
    if (repeated && *comparison.pValue >= significantP)
        return {BenchmarkVerdict::Doubtful, Tr::tr("The repetitions overlap too much to be sure (p = %1).").arg(p)};
    if (const double swing = trunkSwingPct(trunkHistory); swing + bandSlack >= std::abs(change)) {
        return {BenchmarkVerdict::Doubtful,
                Tr::tr("The trunk’s own recent runs swing by %1 %.").arg(percentFigure(swing))};
    }
    return {(change > 0) == comparison.head.higherIsBetter ? BenchmarkVerdict::Improved : BenchmarkVerdict::Regressed,
            repeated ? Tr::tr("The repetitions agree (p = %1).").arg(p)
                     : Tr::tr("There are too few repetitions to rule out noise.")};
}

QString whyIncomparable(const Comparison &comparison, const BenchmarkResult *base)
{
    if (!comparison.head.value)
        return Tr::tr("There is no new figure to compare.");
    if (comparison.base)
        return Tr::tr("The base is zero, so a change has no size.");
    if (base && base->value)
        return Tr::tr("The base is in another unit.");
    return Tr::tr("There is no base to compare with.");
}

} // namespace

Comparison compareBenchmark(const BenchmarkResult &head, const BenchmarkResult *base, const QList<double> &trunkHistory,
                            double bandPct)
{
    Comparison comparison{.head = head, .base = head.base, .changePct = head.changePct};
    if (!head.base && !head.changePct && base && base->unit == head.unit) {
        comparison.base = base->value;
        comparison.baseSamples = base->samples;
    }
    if (!comparison.changePct && head.value && comparison.base) {
        const double difference = *head.value - *comparison.base;
        const double change = difference == 0 ? 0 : 100 * difference / std::abs(*comparison.base);
        if (std::isfinite(change))
            comparison.changePct = change;
    }
    if (head.samples.size() > 1 && comparison.baseSamples.size() > 1)
        comparison.pValue = mannWhitneyP(comparison.baseSamples, head.samples);

    QString reason;
    if (head.grade) {
        comparison.verdict = *head.grade;
        reason = gradeSentence(*head.grade);
    } else if (comparison.changePct) {
        std::tie(comparison.verdict, reason) = judgeChange(comparison, trunkHistory, bandPct);
    } else if (head.value && comparison.base && !head.base) {
        // Where a log prints a base of zero itself, it has measured none.
        const bool better = (*head.value > *comparison.base) == head.higherIsBetter;
        comparison.verdict = better ? BenchmarkVerdict::Improved : BenchmarkVerdict::Regressed;
        reason = Tr::tr("The base is zero, so a change has no size.");
    } else {
        reason = whyIncomparable(comparison, base);
    }
    comparison.evidence = comparison.changePct ? joinSentences({changeSentence(comparison), reason}) : reason;
    return comparison;
}

QList<Comparison> compareReports(const Report &base, const Report &head, double bandPct)
{
    using Key = std::pair<QString, QString>;
    QHash<Key, const BenchmarkResult *> bases;
    for (const BenchmarkResult &benchmark : base.benchmarks)
        bases.insert({benchmark.name, benchmark.metric}, &benchmark);

    QList<Comparison> comparisons;
    QSet<Key> paired;
    for (BenchmarkResult benchmark : head.benchmarks) {
        const Key key{benchmark.name, benchmark.metric};
        const BenchmarkResult *other = bases.value(key);
        paired.insert(key);
        if (other && other->value && benchmark.value) {
            // What the log says is about another base than the one asked for.
            benchmark.base.reset();
            benchmark.changePct.reset();
            benchmark.grade.reset();
        }
        comparisons << compareBenchmark(benchmark, other, {}, bandPct);
    }
    for (const BenchmarkResult &gone : base.benchmarks) {
        if (!paired.contains({gone.name, gone.metric}))
            comparisons << compareBenchmark({.name = gone.name, .metric = gone.metric, .unit = gone.unit}, &gone, {},
                                            bandPct);
    }
    return comparisons;
}

} // namespace prdesk
