#include "domain/tr.h"
#include "results/core/measurements.h"
#include "results/documents/jsondocument.h"

#include <algorithm>

namespace prdesk {
namespace {

constexpr qsizetype mostKeptRounds = 200;

/// An even choice of the rounds, which can number millions; none unless the file has them all.
QList<double> keptRounds(const QJsonValue &stats)
{
    const QJsonArray data = stats[u"data"].toArray();
    if (data.size() != stats[u"rounds"].toInteger(data.size()))
        return {};
    QList<double> rounds;
    const qsizetype count = std::min(data.size(), mostKeptRounds);
    for (qsizetype i = 0; i < count; ++i) {
        if (const std::optional<double> round = jsonFigure(data.at(i * data.size() / count)))
            rounds << *round;
    }
    return rounds;
}

} // namespace

std::optional<Report> readPytestBenchmarkJson(const QJsonValue &root, ReadContext &context)
{
    const QJsonArray entries = root[u"benchmarks"].toArray();
    if (!root[u"machine_info"].isObject() && !entries.at(0)[u"stats"].isObject())
        return std::nullopt;

    QHash<QString, int> namesakes;
    for (const QJsonValue entry : entries)
        ++namesakes[entry[u"name"].toString()];
    Report report{.format = u"pytest-benchmark"_s};
    for (const QJsonValue entry : entries) {
        const QString name = entry[u"name"].toString();
        BenchmarkResult benchmark{.name = namesakes.value(name) > 1 ? entry[u"fullname"].toString(name) : name,
                                  .metric = u"time"_s,
                                  .samples = keptRounds(entry[u"stats"]),
                                  .value = jsonFigure(entry[u"stats"][u"median"])};
        applyUnit(benchmark, u"s"_s);
        if (benchmark.value)
            report.benchmarks << benchmark;
        else
            context.noteLostBenchmark(name);
    }
    return report;
}

} // namespace prdesk
