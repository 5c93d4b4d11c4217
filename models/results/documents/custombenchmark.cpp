#include "domain/tr.h"
#include "results/core/measurements.h"
#include "results/documents/jsondocument.h"
#include "rules/ci/samplestatistics.h"

namespace prdesk {
namespace {

/// The format does not say which way is better, so the unit has to.
bool isRateUnit(const QString &unit)
{
    static const QRegularExpression rate(
        uR"((?:/|\bper )\s*(?:[mun]?s|sec|second|min|minute|h|hour)$|(?:[fqrti]ps|bps|ops|hz)$|^score$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return unit.trimmed().contains(rate);
}

} // namespace

std::optional<Report> readCustomBenchmarkJson(const QJsonValue &root, ReadContext &context)
{
    Report report{.format = u"custom-json"_s};
    QHash<std::pair<QString, QString>, qsizetype> indexes;
    std::optional<QString> lost;
    for (const QJsonValue entry : root.toArray()) {
        const std::optional<double> value = jsonFigure(entry[u"value"]);
        if (!value || !entry[u"name"].isString() || !entry[u"unit"].isString()) {
            lost = lost.value_or(entry[u"name"].toString());
            continue;
        }
        BenchmarkResult benchmark{.name = entry[u"name"].toString(), .samples = {*value}};
        applyUnit(benchmark, entry[u"unit"].toString());
        benchmark.higherIsBetter = isRateUnit(benchmark.unit);
        benchmark.metric = benchmark.unit == u"ns"    ? u"time"_s
                           : benchmark.higherIsBetter ? u"throughput"_s
                                                      : u"value"_s;
        // Entries of one name and unit are repetitions.
        const std::pair key(benchmark.name, benchmark.unit);
        if (indexes.contains(key)) {
            report.benchmarks[indexes.value(key)].samples += benchmark.samples;
        } else {
            indexes.insert(key, report.benchmarks.size());
            report.benchmarks << benchmark;
        }
    }
    for (BenchmarkResult &benchmark : report.benchmarks)
        benchmark.value = medianOfSamples(benchmark.samples);
    if (lost && !report.benchmarks.isEmpty())
        context.noteLostBenchmark(*lost);
    return report.benchmarks.isEmpty() ? std::nullopt : std::optional(report);
}

} // namespace prdesk
