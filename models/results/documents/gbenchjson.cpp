#include "domain/tr.h"
#include "results/core/measurements.h"
#include "results/documents/jsondocument.h"

namespace prdesk {

std::optional<Report> readGbenchJson(const QJsonValue &root, ReadContext &context)
{
    using Kind = GbenchRows::Kind;
    const QJsonArray entries = root[u"benchmarks"].toArray();
    if (!root[u"context"].isObject() && entries.at(0)[u"real_time"].isUndefined())
        return std::nullopt;

    GbenchRows rows(context);
    for (const QJsonValue entry : entries) {
        const std::optional<double> time = jsonFigure(entry[u"real_time"]);
        const QString type = entry[u"run_type"].toString();
        if (entry[u"error_occurred"].toBool() || entry[u"skipped"].toBool())
            continue;
        if (type == u"iteration" && entry[u"real_time"].isUndefined())
            context.noteLostBenchmark(entry[u"name"].toString());
        if (!time)
            continue;
        QString name = entry[u"name"].toString();
        if (type == u"aggregate")
            name = name.left(name.lastIndexOf(u'_'));
        const QString unit = entry[u"time_unit"].toString(u"ns"_s);
        const QString aggregate = entry[u"aggregate_name"].toString();
        if (type != u"aggregate")
            rows.add(name, type.isEmpty() ? Kind::Unmarked : Kind::Run, *time, unit, entry[u"iterations"].toInteger());
        else if (aggregate == u"median" || aggregate == u"mean")
            rows.add(name, aggregate == u"mean" ? Kind::Mean : Kind::Median, *time, unit);
    }
    return Report{.format = u"gbench-json"_s, .benchmarks = rows.benchmarks()};
}

} // namespace prdesk
