#include "domain/tr.h"
#include "results/core/measurements.h"
#include "results/core/readlimits.h"
#include "results/logs/logreader.h"

#include <QSet>

#include <cmath>

namespace prdesk {
namespace {

/// A signed ratio is -head/base when slower, and base/head when faster.
std::optional<double> percentOfSignedRatio(std::optional<double> ratio)
{
    if (!ratio)
        return std::nullopt;
    const double percent = 100 * ((*ratio < 0 ? -*ratio : 1 / *ratio) - 1);
    return std::isfinite(percent) ? std::optional(percent) : std::nullopt;
}

/// The lines of benchmarks that a profile describes. The last word on a benchmark counts.
class HouseBenchmarkReader : public LogReader
{
public:
    explicit HouseBenchmarkReader(LogContext &context)
    {
        for (const HouseBenchmarkFormat &format : context.settings.benchmarks)
            m_formats.push_back({&format, LinePatterns(format.headings), LinePatterns({format.line}),
                                 LinePatterns(format.regressions)});
    }

    Cues cues() const override
    {
        Cues cues;
        for (const Format &format : m_formats) {
            for (const LinePatterns *patterns : {&format.headings, &format.line, &format.regressions})
                patterns->addCuesTo(cues);
        }
        return cues;
    }

    Wants read(const LogLine &line) override
    {
        for (Format &format : m_formats) {
            const HouseBenchmarkFormat &settings = *format.settings;
            if (const auto heading = format.headings.first(line.text))
                format.name = heading->captured(u"name");
            if (const auto match = format.line.first(line.text)) {
                m_met = true;
                if (settings.each)
                    readEach(settings, decoded(line.text));
                else
                    record(settings, *match, match->hasCaptured(u"name") ? match->captured(u"name") : format.name,
                           match->captured(u"grade"));
            } else if (const auto regression = format.regressions.first(line.text)) {
                if (BenchmarkResult *benchmark = entry(regression->captured(u"name"), settings.metric))
                    benchmark->grade = BenchmarkVerdict::Regressed;
            }
        }
        return Wants::Cues;
    }

    QString finish(Report &report) override
    {
        report.benchmarks += m_benchmarks;
        return m_met || !m_benchmarks.isEmpty() ? u"house-benchmarks"_s : QString();
    }

private:
    struct Format
    {
        const HouseBenchmarkFormat *settings;
        LinePatterns headings;
        LinePatterns line;
        LinePatterns regressions;
        QString name; ///< from the last heading
    };

    BenchmarkResult *entry(const QString &name, const QString &metric)
    {
        const std::pair key(name, metric);
        if (!m_indexes.contains(key)) {
            if (name.isEmpty() || m_benchmarks.size() >= readlimits::results)
                return nullptr;
            m_indexes.insert(key, m_benchmarks.size());
            m_benchmarks.append({.name = name, .metric = metric});
        }
        return &m_benchmarks[m_indexes.value(key)];
    }

    /// A grade holds for the benchmarks after it. Of namesakes in one line, the first counts.
    void readEach(const HouseBenchmarkFormat &format, const QString &text)
    {
        QString grade;
        QSet<QString> seen;
        for (const QRegularExpressionMatch &match : format.each->globalMatch(text)) {
            if (match.hasCaptured(u"grade"))
                grade = match.captured(u"grade");
            if (const QString name = match.captured(u"name"); !seen.contains(name)) {
                seen.insert(name);
                record(format, match, name, grade);
            }
        }
    }

    void record(const HouseBenchmarkFormat &format, const QRegularExpressionMatch &match, const QString &name,
                const QString &grade)
    {
        BenchmarkResult *benchmark = entry(name, format.metric);
        if (!benchmark)
            return;
        const auto figure = [&match](QStringView group) { return finiteNumber(match.capturedView(group)); };
        const auto graded = format.grades.constFind(grade.toLower());
        *benchmark = {.name = name,
                      .metric = format.metric,
                      .value = figure(u"value"),
                      .higherIsBetter = format.higherIsBetter,
                      .base = figure(u"base"),
                      .changePct = figure(u"percent") ? figure(u"percent") : percentOfSignedRatio(figure(u"ratio")),
                      .grade = graded == format.grades.cend() ? format.grade : *graded};
        if (benchmark->value)
            benchmark->samples = {*benchmark->value};
        applyUnit(*benchmark, match.hasCaptured(u"unit") ? match.captured(u"unit") : format.unit);
    }

    std::vector<Format> m_formats;
    QList<BenchmarkResult> m_benchmarks;
    QHash<std::pair<QString, QString>, qsizetype> m_indexes;
    bool m_met = false;
};

} // namespace

std::unique_ptr<LogReader> makeHouseBenchmarkReader(LogContext &context)
{
    return std::make_unique<HouseBenchmarkReader>(context);
}

} // namespace prdesk
