#include "domain/tr.h"
#include "results/core/measurements.h"
#include "results/logs/logreader.h"

namespace prdesk {
namespace {

/// Google Benchmark's console table and its CSV, which differ only in how a row is spelt.
class GbenchTableReader : public LogReader
{
public:
    GbenchTableReader(QString format, const QRegularExpression &header, const QRegularExpression &row)
        : m_format(std::move(format)), m_header({header}), m_row({row})
    {}

    Cues cues() const override
    {
        Cues cues;
        m_header.addCuesTo(cues);
        return cues;
    }

    Wants read(const LogLine &line) override
    {
        if (m_header.first(line.text)) {
            m_met = true;
            m_patience = patience;
        } else if (m_patience > 0) {
            --m_patience;
            if (const auto match = line.echo ? std::nullopt : m_row.first(line.text))
                addRow(*match);
        }
        return m_patience > 0 ? Wants::NextLine : Wants::Cues;
    }

    QString finish(Report &report) override
    {
        report.benchmarks += m_rows.benchmarks();
        return m_met ? m_format : QString();
    }

private:
    /// Nothing marks the end of a table, and benchmarks may print between its rows.
    static constexpr int patience = 500;

    void addRow(const QRegularExpressionMatch &row)
    {
        m_patience = patience;
        const QString name = row.captured(u"quoted").replace(u"\"\""_s, u"\""_s) + row.captured(u"name");
        if (const std::optional<double> time = finiteNumber(row.captured(u"time").replace(u',', u'.')))
            m_rows.add(name, GbenchRows::Kind::Unmarked, *time, row.captured(u"unit"),
                       row.capturedView(u"iterations").toLongLong());
    }

    QString m_format;
    LinePatterns m_header;
    LinePatterns m_row;
    GbenchRows m_rows;
    int m_patience = 0;
    bool m_met = false;
};

} // namespace

std::unique_ptr<LogReader> makeGbenchConsoleReader(LogContext &)
{
    static const QRegularExpression header(uR"(^Benchmark +Time +CPU +Iterations)"_s);
    static const QRegularExpression row(uR"(^(?<name>\S(?:.*?\S)??) ++(?<time>[\d.e+-]++) (?<unit>[num]?s))"
                                        uR"( ++[\d.e+-]++ [num]?s ++(?<iterations>\d+))"_s);
    return std::make_unique<GbenchTableReader>(u"gbench-console"_s, header, row);
}

std::unique_ptr<LogReader> makeGbenchCsvReader(LogContext &)
{
    // A spreadsheet may have changed the quotes, the separator and the way that numbers are written.
    static const QRegularExpression header(uR"(^"?name"?[,;\t] *"?iterations\W+real_time\W+cpu_time\W+time_unit)"_s);
    static const QRegularExpression row(
        uR"re(^(?:"(?<quoted>(?:[^"]++|"")*+)"|(?<name>[^"]+?))(?<gap>[,;\t]) *"?(?<iterations>\d+)(?:\.0+)?"?\k<gap> *)re"
        uR"re("?(?<time>[\d.,e+-]{1,30}?)"?\k<gap> *"?[\d.,e+-]{1,30}?"?\k<gap> *"?(?<unit>(?i:[num]?s))\b)re"_s);
    return std::make_unique<GbenchTableReader>(u"gbench-csv"_s, header, row);
}

} // namespace prdesk
