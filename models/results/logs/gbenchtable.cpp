#include "domain/tr.h"
#include "results/core/measurements.h"
#include "results/logs/logreader.h"

#include <algorithm>

namespace prdesk {
namespace {

/// Google Benchmark's console table and its CSV, which differ only in how a row is spelt.
class GbenchTableReader : public LogReader
{
public:
    GbenchTableReader(LogContext &context, QString format, Cues headerCues)
        : m_context(context), m_format(std::move(format)), m_cues(std::move(headerCues))
    {
        m_cues.emplace_back("\nRunning ");
    }

    Cues cues() const override { return m_cues; }

    Wants read(const LogLine &line) override
    {
        constexpr size_t longestRow = 4096;
        const Bytes text = line.text.substr(0, longestRow);
        if (Bytes program = trimmed(text); consume(program, "Running ") && !holds(program, " ")) {
            m_nextProgram = decoded(program.substr(program.find_last_of("/\\") + 1));
        } else if (!line.echo && readHeader(decoded(text))) {
            beginTable();
            m_patience = patience;
        } else if (m_patience > 0) {
            m_patience = !line.echo && readRow(decoded(text)) ? patience : m_patience - 1;
        }
        return m_patience > 0 ? Wants::NextLine : Wants::Cues;
    }

    QString finish(Report &report) override
    {
        QList<std::pair<QString, BenchmarkResult>> found;
        QHash<QString, int> namesakes;
        for (const auto &[program, rows] : m_programs) {
            for (const BenchmarkResult &benchmark : rows.benchmarks()) {
                found.append({program, benchmark});
                ++namesakes[benchmark.name];
            }
        }
        BenchmarkList benchmarks(m_context.reading);
        for (auto &[program, benchmark] : found) {
            if (namesakes.value(benchmark.name) > 1 && !program.isEmpty())
                benchmark.name += u" ("_s + program + u')';
            benchmarks.addApart(benchmark);
        }
        report.benchmarks += benchmarks.all();
        return m_programs.empty() ? QString() : m_format;
    }

protected:
    virtual bool readHeader(const QString &text) = 0;
    virtual bool readRow(const QString &text) = 0;

    void addRow(const QString &name, double time, const QString &unit, qint64 iterations)
    {
        m_programs[m_current].second.add(name, GbenchRows::Kind::Unmarked, time, unit, iterations);
    }
    void noteLostRow(const QString &name) { m_context.reading.noteLostBenchmark(name); }

private:
    /// Nothing marks the end of a table, and benchmarks may print between its rows.
    static constexpr int patience = 500;
    static constexpr size_t mostPrograms = 10'000;

    /// A program that runs again adds repetitions. Tables of no named program may each be another's.
    void beginTable()
    {
        const QString program = std::exchange(m_nextProgram, {});
        const auto known = std::find_if(m_programs.begin(), m_programs.end(), [&program](const auto &entry) {
            return !program.isEmpty() && entry.first == program;
        });
        m_current = std::min(size_t(known - m_programs.begin()), mostPrograms - 1);
        if (m_current == m_programs.size())
            m_programs.emplace_back(program, GbenchRows(m_context.reading));
    }

    LogContext &m_context;
    QString m_format;
    Cues m_cues;
    std::vector<std::pair<QString, GbenchRows>> m_programs;
    size_t m_current = 0;
    QString m_nextProgram;
    int m_patience = 0;
};

class GbenchConsoleReader : public GbenchTableReader
{
public:
    explicit GbenchConsoleReader(LogContext &context)
        : GbenchTableReader(context, u"gbench-console"_s, {"\nBenchmark "})
    {}

private:
    bool readHeader(const QString &text) override
    {
        static const QRegularExpression header(uR"(^Benchmark +Time +CPU +Iterations)"_s);
        return text.contains(header);
    }

    bool readRow(const QString &text) override
    {
        static const QRegularExpression row(uR"(^(?<name>\S(?:.*?\S)??) ++(?<time>[\d.,e+-]++) (?<unit>[num]?s))"
                                            uR"( ++[\d.,e+-]++ [num]?s ++(?<iterations>\d+))"_s);
        const QRegularExpressionMatch match = row.match(text);
        const std::optional<double> time = localNumber(match.captured(u"time"));
        if (time)
            addRow(match.captured(u"name"), *time, match.captured(u"unit"), match.captured(u"iterations").toLongLong());
        return time.has_value();
    }
};

/// A spreadsheet may have changed the quotes, the separator, the columns and the way that numbers are written.
class GbenchCsvReader : public GbenchTableReader
{
public:
    explicit GbenchCsvReader(LogContext &context)
        : GbenchTableReader(context, u"gbench-csv"_s,
                            {"eal_time", "eal_Time", "EAL_TIME", "Real time", "Real Time", "real time", "REAL TIME"})
    {}

private:
    static QStringList cellsOf(QStringView text, QChar separator)
    {
        QStringList cells{QString()};
        bool inQuotes = false;
        for (qsizetype at = 0; at < text.size(); ++at) {
            if (inQuotes && text.mid(at).startsWith(u"\"\""))
                cells.last() += text[at++];
            else if (text[at] == u'"')
                inQuotes = !inQuotes;
            else if (text[at] == separator && !inQuotes)
                cells << QString();
            else
                cells.last() += text[at];
        }
        for (QString &cell : cells)
            cell = cell.trimmed();
        return cells;
    }

    bool readHeader(const QString &text) override
    {
        if (!text.contains(u"unit", Qt::CaseInsensitive))
            return false;
        for (const QChar separator : QStringView(u",;\t|")) {
            const QStringList columns = cellsOf(text.toLower(), separator).replaceInStrings(u" "_s, u"_"_s);
            if (columns.contains(u"name") && columns.contains(u"real_time") && columns.contains(u"time_unit")) {
                m_columns = columns;
                m_separator = separator;
                return true;
            }
        }
        return false;
    }

    bool readRow(const QString &text) override
    {
        static const QRegularExpression timeUnit(u"^[nuµμm]?s$"_s, QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression unitless(u"_(?:cv|RMS|BigO)$"_s);
        const QStringList cells = cellsOf(text, m_separator);
        const auto cell = [&](QStringView column) { return cells.value(m_columns.indexOf(column)); };
        const QString name = cell(u"name");
        const std::optional<double> time = localNumber(cell(u"real_time"));
        const std::optional<double> iterations = groupedNumber(cell(u"iterations"));
        const bool hasUnit = cell(u"time_unit").contains(timeUnit);
        if (time && hasUnit && !name.isEmpty())
            addRow(name, *time, cell(u"time_unit"), qint64(std::clamp(iterations.value_or(0), 0.0, 1e18)));
        else if ((hasUnit || (time && iterations)) && !name.contains(unitless) && cell(u"error_message").isEmpty())
            noteLostRow(name);
        return time || hasUnit;
    }

    QStringList m_columns;
    QChar m_separator;
};

} // namespace

std::unique_ptr<LogReader> makeGbenchConsoleReader(LogContext &context)
{
    return std::make_unique<GbenchConsoleReader>(context);
}

std::unique_ptr<LogReader> makeGbenchCsvReader(LogContext &context)
{
    return std::make_unique<GbenchCsvReader>(context);
}

} // namespace prdesk
