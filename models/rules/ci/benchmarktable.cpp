#include "rules/ci/benchmarktable.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "rules/ci/wording.h"

#include <algorithm>
#include <cmath>

namespace prdesk {

namespace {

QString tableCode(const QString &text)
{
    return u'`' + inertLine(text).replace(u'`', u'\'').replace(u'\\', u'/').replace(u'|', u"\\|"_s) + u'`';
}

QString tableValue(std::optional<double> value, const QString &unit)
{
    const QString text = benchmarkValueText(value, unit);
    return unit == u"ns" || unit.isEmpty() || !value ? text : tableCode(text);
}

} // namespace

std::optional<double> lossPct(const Comparison &comparison)
{
    if (!comparison.changePct)
        return std::nullopt;
    return comparison.head.higherIsBetter ? -*comparison.changePct : *comparison.changePct;
}

std::optional<double> spreadPct(const BenchmarkResult &benchmark)
{
    if (benchmark.samples.size() < 2)
        return std::nullopt;
    const auto range = std::ranges::minmax(benchmark.samples);
    const double spread = 50 * (range.max - range.min) / std::abs(benchmark.value.value_or(0));
    return std::isfinite(spread) ? std::optional(spread) : std::nullopt;
}

QList<JudgedBenchmark> worstFirst(QList<JudgedBenchmark> benchmarks)
{
    std::ranges::stable_sort(benchmarks, std::greater(), [](const JudgedBenchmark &benchmark) {
        const Comparison &comparison = benchmark.comparison;
        return std::pair(comparison.verdict, lossPct(comparison).value_or(0));
    });
    return benchmarks;
}

QString benchmarksMarkdown(const QList<JudgedBenchmark> &benchmarks)
{
    const auto line = [](const QStringList &cells) { return u"| "_s + cells.join(u" | ") + u" |\n"_s; };
    QString table = line({Tr::tr("Benchmark"), Tr::tr("Metric"), Tr::tr("Base"), Tr::tr("New value"), Tr::tr("Change"),
                          Tr::tr("Verdict")})
                    + u"|---|---|--:|--:|--:|---|\n"_s;
    for (const JudgedBenchmark &benchmark : benchmarks) {
        const Comparison &comparison = benchmark.comparison;
        const BenchmarkResult &head = comparison.head;
        table += line({tableCode(head.name), head.metric.isEmpty() ? QString() : tableCode(head.metric),
                       tableValue(comparison.base, head.unit), tableValue(head.value, head.unit),
                       changeText(comparison.changePct), benchmarkVerdictLabel(comparison.verdict)});
    }
    return table;
}

} // namespace prdesk
