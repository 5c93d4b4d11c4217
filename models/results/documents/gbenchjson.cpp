#include "domain/tr.h"
#include "results/core/measurements.h"
#include "results/documents/jsondocument.h"

namespace prdesk {

std::optional<Report> readGbenchJson(const QJsonValue &root, const LogSettings &)
{
    using Kind = GbenchRows::Kind;
    const QJsonArray entries = root[u"benchmarks"].toArray();
    if (!root[u"context"].isObject() && entries.at(0)[u"real_time"].isUndefined())
        return std::nullopt;

    GbenchRows rows;
    for (const QJsonValue entry : entries) {
        const std::optional<double> time = jsonFigure(entry[u"real_time"]);
        if (!time || entry[u"error_occurred"].toBool() || entry[u"skipped"].toBool())
            continue;
        const QString name = entry[u"name"].toString();
        const QString unit = entry[u"time_unit"].toString(u"ns"_s);
        const QString type = entry[u"run_type"].toString();
        const QString aggregate = entry[u"aggregate_name"].toString();
        if (type != u"aggregate")
            rows.add(name, type.isEmpty() ? Kind::Unmarked : Kind::Run, *time, unit, entry[u"iterations"].toInteger());
        else if (aggregate == u"median" || aggregate == u"mean")
            rows.add(name.left(name.lastIndexOf(u'_')), aggregate == u"mean" ? Kind::Mean : Kind::Median, *time, unit);
    }
    return Report{.format = u"gbench-json"_s, .benchmarks = rows.benchmarks()};
}

} // namespace prdesk
