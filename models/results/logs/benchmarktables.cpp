#include "domain/tr.h"
#include "results/core/measurements.h"
#include "results/logs/logreader.h"

namespace prdesk {
namespace {

/// A table of benchmarks whose columns its header decides.
class BenchmarkTableReader : public LogReader
{
public:
    BenchmarkTableReader(LogContext &context, QString format, Cues cues)
        : m_format(std::move(format)), m_cues(std::move(cues)), m_benchmarks(context.reading)
    {}

    Cues cues() const override { return m_cues; }

    Wants read(const LogLine &line) override
    {
        constexpr size_t longestRow = 4096;
        return !line.echo && readLine(decoded(line.text.substr(0, longestRow))) ? Wants::NextLine : Wants::Cues;
    }

    QString finish(Report &report) override
    {
        report.benchmarks += m_benchmarks.all();
        return m_benchmarks.all().isEmpty() ? QString() : m_format;
    }

protected:
    /// True while the table goes on.
    virtual bool readLine(const QString &text) = 0;

    void add(BenchmarkResult benchmark, const QString &figure, const QString &unit)
    {
        benchmark.value = groupedNumber(figure);
        applyUnit(benchmark, unit);
        if (benchmark.value && !benchmark.name.isEmpty())
            m_benchmarks.addApart(benchmark);
    }

private:
    QString m_format;
    Cues m_cues;
    BenchmarkList m_benchmarks;
};

/// pytest-benchmark. Each figure may be followed by its ratio to the best, in brackets.
class PytestBenchmarkTableReader : public BenchmarkTableReader
{
public:
    explicit PytestBenchmarkTableReader(LogContext &context)
        : BenchmarkTableReader(context, u"pytest-benchmark-console"_s, {"\nName (time in "})
    {}

private:
    bool readLine(const QString &text) override
    {
        static const QRegularExpression header(uR"(^\s*Name \(time in (\w+)\)(.*))"_s);
        static const QRegularExpression asides(uR"( \([^()\s]*ops/s\)| \((?:>?[\d.]+|inf)\))"_s);
        if (const QRegularExpressionMatch match = header.match(text); match.hasMatch()) {
            m_unit = match.captured(1);
            m_columns = match.captured(2).remove(asides).split(u' ', Qt::SkipEmptyParts);
            m_rules = 0;
            return true;
        }
        if (text.trimmed().startsWith(u"-----"))
            return ++m_rules < 2;
        const QStringList cells = QString(text).remove(asides).split(u' ', Qt::SkipEmptyParts);
        const qsizetype nameCells = cells.size() - m_columns.size();
        if (nameCells <= 0)
            return cells.isEmpty();
        for (const QString &wanted : {u"Median"_s, u"Mean"_s, u"Min"_s}) {
            if (const qsizetype column = m_columns.indexOf(wanted); column >= 0) {
                add({.name = cells.first(nameCells).join(u' '), .metric = u"time"_s}, cells[nameCells + column],
                    m_unit);
                break;
            }
        }
        return true;
    }

    QString m_unit;
    QStringList m_columns;
    int m_rules = 0;
};

/// Catch2. A benchmark has three rows, beside which its name may be wrapped: the runs, the mean and its deviation.
/// Without the analysis it has one, which ends in the mean.
class Catch2BenchmarkReader : public BenchmarkTableReader
{
public:
    explicit Catch2BenchmarkReader(LogContext &context)
        : BenchmarkTableReader(context, u"catch2-benchmarks"_s, {"\nbenchmark name  "})
    {}

private:
    bool readLine(const QString &text) override
    {
        static const QRegularExpression runs(uR"(^(.*?) ++\d++ ++\d++ ++([\d.e+-]++) (\S++) *$)"_s);
        static const QRegularExpression figures(uR"(^(.*?) ++([\d.e+-]++) (\w++)(?: ++[\d.e+-]++ \w++){2} *$)"_s);
        if (text.startsWith(u"benchmark name")) {
            m_analysed = !text.trimmed().endsWith(u"mean");
            m_row = 0;
        } else if (const QRegularExpressionMatch first = runs.match(text); first.hasMatch()) {
            m_name = first.captured(1).trimmed();
            m_row = int(m_analysed);
            if (!m_analysed)
                add({.name = m_name, .metric = u"time"_s}, first.captured(2), unitOf(first));
        } else if (const QRegularExpressionMatch later = figures.match(text); later.hasMatch() && m_row > 0) {
            m_name = (m_name + u' ' + later.captured(1)).trimmed();
            if (m_row++ == 1)
                m_mean = later;
            else if (std::exchange(m_row, 0) == 3)
                add({.name = m_name.simplified(), .metric = u"time"_s}, m_mean.captured(2), unitOf(m_mean));
        }
        return !text.startsWith(u"=====") && !text.startsWith(u".....");
    }

    static QString unitOf(const QRegularExpressionMatch &row)
    {
        return row.captured(3) == u"m" ? u"min"_s : row.captured(3);
    }

    bool m_analysed = true;
    int m_row = 0;
    QString m_name;
    QRegularExpressionMatch m_mean;
};

/// llama-bench's Markdown. It has a column for each setting that is varied, and they all go into the name.
class LlamaBenchReader : public BenchmarkTableReader
{
public:
    explicit LlamaBenchReader(LogContext &context) : BenchmarkTableReader(context, u"llama-bench"_s, {"\n| model "}) {}

private:
    bool readLine(const QString &text) override
    {
        // Backends print between the rows.
        constexpr int patience = 100;
        QStringList cells = text.split(u'|');
        for (QString &cell : cells)
            cell = cell.simplified();
        if (cells.value(1) == u"model") {
            m_columns = cells;
            m_patience = cells.contains(u"t/s") ? patience : 0;
        } else if (cells.size() == m_columns.size() && m_patience > 0) {
            m_patience = patience;
            QStringList name;
            for (qsizetype column = 1; column < cells.size(); ++column) {
                const QString &title = m_columns[column];
                if (title == u"model" || title == u"backend" || title == u"test")
                    name << cells[column];
                else if (!title.isEmpty() && title != u"size" && title != u"params" && title != u"t/s")
                    name << title + u'=' + cells[column];
            }
            add({.name = name.join(u' '), .metric = u"throughput"_s, .higherIsBetter = true},
                cells[m_columns.indexOf(u"t/s")].section(u' ', 0, 0), u"t/s"_s);
        } else {
            --m_patience;
        }
        return m_patience > 0;
    }

    QStringList m_columns;
    int m_patience = 0;
};

/// oneDNN's benchdnn, whose lines follow the template that it prints first. Times are in milliseconds.
class BenchdnnPerfReader : public BenchmarkTableReader
{
public:
    explicit BenchdnnPerfReader(LogContext &context)
        : BenchmarkTableReader(context, u"benchdnn-perf"_s, {"\nOutput template: ", "\nperf,"})
    {}

private:
    bool readLine(const QString &text) override
    {
        const QStringList cells = text.trimmed().split(u',');
        if (text.startsWith(u"Output template: ")) {
            m_columns = text.section(u": "_s, 1).trimmed().split(u',');
            return false;
        }
        // A problem's text may hold commas, so the figures are counted from the end.
        const qsizetype extra = cells.size() - m_columns.size();
        const qsizetype problem = std::max(m_columns.indexOf(u"%prb%"), m_columns.indexOf(u"%desc%"));
        const auto after = [&](const QString &title) { return m_columns.indexOf(title, problem + 1); };
        const qsizetype time = after(u"%0time%"_s) > 0 ? after(u"%0time%"_s) : after(u"%-time%"_s);
        if (problem < 0 || time < 0 || problem + extra < 0 || extra < -1)
            return false;
        const qsizetype first = m_columns.contains(u"%prb%") ? problem : std::min<qsizetype>(3, problem);
        QString name = cells.mid(first, problem - first + 1 + std::max<qsizetype>(extra, 0)).join(u',');
        if (const QString label = cells.value(m_columns.indexOf(u"%name%")).remove(u'"'); !name.contains(label))
            name.prepend(label + u' ');
        add({.name = name, .metric = u"time"_s}, cells.value(time + extra), u"ms"_s);
        return false;
    }

    /// Older versions lack the time of creation, and have one column fewer.
    QStringList m_columns =
        u"perf,%engine%,%impl%,%name%,%prb%,%Gops%,%+ctime%,%-time%,%-Gflops%,%0time%,%0Gflops%"_s.split(u',');
};

} // namespace

std::unique_ptr<LogReader> makePytestBenchmarkTableReader(LogContext &context)
{
    return std::make_unique<PytestBenchmarkTableReader>(context);
}

std::unique_ptr<LogReader> makeCatch2BenchmarkReader(LogContext &context)
{
    return std::make_unique<Catch2BenchmarkReader>(context);
}

std::unique_ptr<LogReader> makeLlamaBenchReader(LogContext &context)
{
    return std::make_unique<LlamaBenchReader>(context);
}

std::unique_ptr<LogReader> makeBenchdnnPerfReader(LogContext &context)
{
    return std::make_unique<BenchdnnPerfReader>(context);
}

} // namespace prdesk
