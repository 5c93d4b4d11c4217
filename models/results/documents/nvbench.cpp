#include "domain/tr.h"
#include "results/core/measurements.h"
#include "results/documents/jsondocument.h"

namespace prdesk {
namespace {

std::optional<double> nvbenchSeconds(const QJsonValue &state)
{
    // The first that the state has: a benchmark may turn off cold runs, or use no GPU.
    for (const QStringView tag : {u"nv/cold/time/gpu/mean", u"nv/batch/time/gpu/mean", u"nv/cpu_only/time/cpu/mean"}) {
        for (const QJsonValue summary : state[u"summaries"].toArray()) {
            if (summary[u"tag"].toString() != tag)
                continue;
            for (const QJsonValue datum : summary[u"data"].toArray()) {
                if (datum[u"name"].toString() == u"value")
                    return jsonFigure(datum[u"value"]);
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Report> readNvbenchJson(const QJsonValue &root, ReadContext &)
{
    const QJsonArray entries = root[u"benchmarks"].toArray();
    if (!root[u"meta"][u"version"][u"nvbench"].isObject() && !entries.at(0)[u"states"].isArray())
        return std::nullopt;

    Report report{.format = u"nvbench"_s};
    for (const QJsonValue entry : entries) {
        for (const QJsonValue state : entry[u"states"].toArray()) {
            BenchmarkResult benchmark{.name = entry[u"name"].toString() + u'/' + state[u"name"].toString(),
                                      .metric = u"gpu_time"_s,
                                      .value = nvbenchSeconds(state)};
            applyUnit(benchmark, u"s"_s);
            if (benchmark.value && !state[u"is_skipped"].toBool())
                report.benchmarks << benchmark;
        }
    }
    return report;
}

} // namespace prdesk
