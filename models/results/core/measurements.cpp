#include "results/core/measurements.h"

#include "domain/tr.h"
#include "results/core/readlimits.h"
#include "rules/ci/samplestatistics.h"

#include <QRegularExpression>

#include <cmath>

namespace prdesk {
namespace {

std::optional<double> nanosecondsIn(const QString &unit)
{
    static const QHash<QString, double> factors = {
        {u"ps"_s, 1e-3},         {u"ns"_s, 1},    {u"nsec"_s, 1},     {u"nanosecond"_s, 1},
        {u"us"_s, 1e3},          {u"µs"_s, 1e3},  {u"μs"_s, 1e3},     {u"usec"_s, 1e3},
        {u"microsecond"_s, 1e3}, {u"ms"_s, 1e6},  {u"msec"_s, 1e6},   {u"millisecond"_s, 1e6},
        {u"s"_s, 1e9},           {u"sec"_s, 1e9}, {u"second"_s, 1e9}, {u"min"_s, 6e10},
        {u"minute"_s, 6e10},
    };
    QString name = unit.trimmed().toLower();
    for (const QString &each : {u"/iter"_s, u"/op"_s}) {
        if (name.endsWith(each))
            name.chop(each.size());
    }
    if (name.size() > 3 && name.endsWith(u's'))
        name.chop(1);
    const auto factor = factors.constFind(name);
    return factor == factors.cend() ? std::nullopt : std::optional(*factor);
}

} // namespace

std::optional<double> finiteNumber(QStringView text)
{
    bool valid = false;
    const double value = text.toDouble(&valid);
    return valid && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<double> localNumber(QString text)
{
    text.removeIf([](QChar c) { return c.isSpace() || c == u'\''; });
    const qsizetype comma = text.lastIndexOf(u',');
    if (text.count(u',') == 1 && comma > text.lastIndexOf(u'.'))
        return finiteNumber(text.remove(u'.').replace(u',', u'.'));
    return finiteNumber(text.remove(u','));
}

std::optional<double> groupedNumber(const QString &text)
{
    static const QRegularExpression thousands(uR"(^-?[1-9]\d{0,2},\d{3}$)"_s);
    return localNumber(text.contains(thousands) ? QString(text).remove(u',') : text);
}

BenchmarkResult *BenchmarkList::entry(const QString &name, const QString &metric)
{
    const Key key(name, metric);
    if (!m_indexes.contains(key)) {
        if (m_benchmarks.size() >= readlimits::results) {
            m_context.noteTooManyResults();
            return nullptr;
        }
        m_indexes.insert(key, m_benchmarks.size());
        m_benchmarks.append({.name = name, .metric = metric});
    }
    return &m_benchmarks[m_indexes.value(key)];
}

void BenchmarkList::addApart(BenchmarkResult benchmark)
{
    if (const Key key(benchmark.name, benchmark.metric); m_indexes.contains(key))
        benchmark.name += u" #"_s + QString::number(++m_namesakes[key] + 1);
    if (BenchmarkResult *place = entry(benchmark.name, benchmark.metric))
        *place = benchmark;
}

void applyUnit(BenchmarkResult &benchmark, const QString &unit)
{
    const std::optional<double> factor = nanosecondsIn(unit);
    benchmark.unit = factor ? u"ns"_s : unit;
    if (!factor)
        return;
    for (double &sample : benchmark.samples)
        sample *= *factor;
    benchmark.samples.removeIf([](double sample) { return !std::isfinite(sample); });
    for (std::optional<double> *figure : {&benchmark.value, &benchmark.base}) {
        if (*figure)
            *figure = std::isfinite(**figure * *factor) ? std::optional(**figure * *factor) : std::nullopt;
    }
}

void GbenchRows::add(const QString &name, Kind kind, double time, const QString &unit, qint64 iterations)
{
    const std::optional<double> factor = nanosecondsIn(unit);
    if (!factor || name.isEmpty() || !std::isfinite(time * *factor))
        return;
    if (!m_indexes.contains(name)) {
        if (m_rows.size() >= readlimits::results) {
            m_context->noteTooManyResults();
            return;
        }
        m_indexes.insert(name, m_rows.size());
        m_rows.append({.name = name, .unmarked = kind == Kind::Unmarked, .iterations = iterations});
    }
    Rows &rows = m_rows[m_indexes.value(name)];
    if (kind == Kind::Median)
        rows.median = time * *factor;
    else if (kind == Kind::Mean)
        rows.mean = time * *factor;
    else
        rows.runs << time * *factor;
}

const GbenchRows::Rows *GbenchRows::find(const QString &name) const
{
    const qsizetype index = m_indexes.value(name, -1);
    return index < 0 ? nullptr : &m_rows.at(index);
}

/// The suffix alone cannot tell: `BM_reduce_mean` may well be a benchmark.
bool GbenchRows::isAggregate(const Rows &rows) const
{
    const qsizetype split = rows.name.lastIndexOf(u'_');
    if (!rows.unmarked || split < 0)
        return false;
    const QString stem = rows.name.left(split);
    const QString suffix = rows.name.mid(split + 1);
    if (suffix == u"BigO" || suffix == u"RMS")
        return true;
    const Rows *mean = find(stem + u"_mean"_s);
    const bool summarised = mean && find(stem + u"_stddev"_s);
    if (suffix == u"mean" || suffix == u"median" || suffix == u"stddev" || suffix == u"cv") {
        const Rows *runs = find(stem);
        return summarised || (runs && runs->runs.size() > rows.runs.size());
    }
    // A statistic of the user's own has the number of repetitions for its iterations, as the mean has.
    return summarised && rows.iterations == mean->iterations && !suffix.contains(u'/');
}

QList<BenchmarkResult> GbenchRows::benchmarks() const
{
    QList<BenchmarkResult> found;
    const auto append = [&found](const QString &name, const QList<double> &samples, std::optional<double> value) {
        found.append({.name = name, .metric = u"time"_s, .unit = u"ns"_s, .samples = samples, .value = value});
    };
    for (const Rows &rows : m_rows) {
        if (!isAggregate(rows)) {
            append(rows.name, rows.runs,
                   !rows.runs.isEmpty() ? medianOfSamples(rows.runs)
                   : rows.median        ? rows.median
                                        : rows.mean);
        } else if (rows.name.endsWith(u"_mean")) {
            // Where only aggregates were printed, they stand for the runs.
            const QString stem = rows.name.left(rows.name.lastIndexOf(u'_'));
            const Rows *median = find(stem + u"_median"_s);
            if (!find(stem))
                append(stem, {}, medianOfSamples(median ? median->runs : rows.runs));
        }
    }
    return found;
}

} // namespace prdesk
