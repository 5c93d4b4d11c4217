#include "domain/tr.h"
#include "results/core/measurements.h"
#include "results/logs/logreader.h"
#include "rules/ci/samplestatistics.h"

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

/// The lines of benchmarks that a profile describes.
class HouseBenchmarkReader : public LogReader
{
public:
    explicit HouseBenchmarkReader(LogContext &context) : m_steps(context.steps), m_benchmarks(context.reading)
    {
        for (const HouseBenchmarkFormat &format : context.settings.benchmarks) {
            m_formats.push_back({&format, context.patterns(format.headings), context.patterns({format.line}),
                                 context.patterns(format.each ? QList{*format.each} : QList<QRegularExpression>()),
                                 context.patterns(format.regressions)});
        }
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
            if (readLine(format, line) && m_steps.hasRegression())
                m_steps.claim(line);
        }
        return Wants::Cues;
    }

    QString finish(Report &report) override
    {
        for (BenchmarkResult benchmark : m_benchmarks.all()) {
            if (benchmark.samples.size() > 1)
                benchmark.value = medianOfSamples(benchmark.samples);
            report.benchmarks << benchmark;
        }
        return m_firstFormat;
    }

private:
    struct Format
    {
        const HouseBenchmarkFormat *settings;
        LinePatterns headings;
        LinePatterns line;
        LinePatterns each;
        LinePatterns regressions;
        // From the last headings.
        QString name;
        QString detail;
    };

    bool readLine(Format &format, const LogLine &line)
    {
        const HouseBenchmarkFormat &settings = *format.settings;
        if (const auto heading = format.headings.first(line.text)) {
            if (heading->hasCaptured(u"name"))
                format.name = heading->captured(u"name");
            format.detail = heading->captured(u"detail");
        }
        if (const auto match = format.line.first(line.text)) {
            QString name = match->hasCaptured(u"name") ? match->captured(u"name").trimmed() : format.name;
            // A name too long for its column stands alone, above.
            if (name.isEmpty() && match->hasCaptured(u"name"))
                name = decoded(trimmed(m_steps.lineAbove()));
            if (settings.each)
                readEach(format, line);
            else if (!name.isEmpty())
                record(settings, *match, (name + u' ' + format.detail).trimmed(), match->captured(u"grade"), line);
        } else if (const auto regression = format.regressions.first(line.text)) {
            if (BenchmarkResult *benchmark = m_benchmarks.entry(regression->captured(u"name"), settings.metric))
                benchmark->grade = BenchmarkVerdict::Regressed;
            m_steps.noteRegression(line);
        } else {
            return false;
        }
        if (m_firstFormat.isEmpty())
            m_firstFormat = settings.format;
        return true;
    }

    /// A grade holds for the benchmarks after it. Of namesakes in one line, the first counts.
    void readEach(const Format &format, const LogLine &line)
    {
        QString grade;
        QSet<QString> seen;
        for (const QRegularExpressionMatch &match : format.each.each(decoded(line.text))) {
            if (match.hasCaptured(u"grade"))
                grade = match.captured(u"grade");
            if (const QString name = match.captured(u"name"); !name.isEmpty() && !seen.contains(name)) {
                seen.insert(name);
                record(*format.settings, match, name, grade, line);
            }
        }
    }

    void record(const HouseBenchmarkFormat &format, const QRegularExpressionMatch &match, const QString &name,
                const QString &grade, const LogLine &line)
    {
        using Namesakes = HouseBenchmarkFormat::Namesakes;
        const auto figure = [&match](QStringView group) { return groupedNumber(match.captured(group)); };
        const auto graded = format.grades.constFind(grade.toLower());
        BenchmarkResult benchmark{.name = name,
                                  .metric = match.hasCaptured(u"metric") ? match.captured(u"metric") : format.metric,
                                  .value = figure(u"value"),
                                  .higherIsBetter = format.higherIsBetter,
                                  .base = figure(u"base"),
                                  .changePct =
                                      figure(u"percent") ? figure(u"percent") : percentOfSignedRatio(figure(u"ratio")),
                                  .grade = graded == format.grades.cend() ? format.grade : *graded};
        if (benchmark.value)
            benchmark.samples = {*benchmark.value};
        applyUnit(benchmark, match.hasCaptured(u"unit") ? match.captured(u"unit") : format.unit);
        if (benchmark.grade == BenchmarkVerdict::Regressed)
            m_steps.noteRegression(line);
        if (format.namesakes == Namesakes::Apart) {
            m_benchmarks.addApart(benchmark);
        } else if (BenchmarkResult *known = m_benchmarks.entry(name, benchmark.metric)) {
            if (format.namesakes == Namesakes::Repetitions)
                benchmark.samples = std::move(known->samples += benchmark.samples);
            *known = std::move(benchmark);
        }
    }

    StepAccounts &m_steps;
    std::vector<Format> m_formats;
    BenchmarkList m_benchmarks;
    QString m_firstFormat;
};

} // namespace

std::unique_ptr<LogReader> makeHouseBenchmarkReader(LogContext &context)
{
    return std::make_unique<HouseBenchmarkReader>(context);
}

} // namespace prdesk
