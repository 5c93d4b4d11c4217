#include "domain/tr.h"
#include "results/core/measurements.h"
#include "results/logs/logreader.h"
#include "results/logs/testledger.h"

namespace prdesk {
namespace {

/// The lines of tests that a profile describes.
class HouseTestReader : public LogReader
{
public:
    explicit HouseTestReader(LogContext &context)
    {
        for (const HouseTestFormat &format : context.settings.tests)
            m_formats.emplace_back(&format, LinePatterns({format.line}));
    }

    Cues cues() const override
    {
        Cues cues;
        for (const auto &[format, pattern] : m_formats)
            pattern.addCuesTo(cues);
        return cues;
    }

    Wants read(const LogLine &line) override
    {
        for (const auto &[format, pattern] : m_formats) {
            if (const std::optional<QRegularExpressionMatch> match = pattern.first(line.text))
                record(*format, *match, line);
        }
        return Wants::Cues;
    }

    QString finish(Report &report) override
    {
        m_ledger.addTo(report);
        return m_ledger.isEmpty() ? QString() : u"house-tests"_s;
    }

private:
    void record(const HouseTestFormat &format, const QRegularExpressionMatch &match, const LogLine &line)
    {
        const QString word = match.captured(u"status").toLower();
        const QByteArray name = match.captured(u"name").trimmed().toUtf8();
        if (name.isEmpty() || (!word.isEmpty() && !format.statuses.contains(word)))
            return;
        const TestStatus status = format.statuses.value(word, format.status);
        TestLedger::Entry *entry = m_ledger.record(bytesOf(name), status, line.number,
                                                   finiteNumber(match.capturedView(u"seconds")).value_or(0));
        if (!entry || status != TestStatus::Failed || entry->failures > 1)
            return;
        entry->result.message = match.captured(u"message").trimmed();
        entry->result.excerpt = match.captured();
        entry->result.operatorName = match.captured(u"operator");
        entry->result.place = match.captured(u"place");
    }

    std::vector<std::pair<const HouseTestFormat *, LinePatterns>> m_formats;
    TestLedger m_ledger;
};

} // namespace

std::unique_ptr<LogReader> makeHouseTestReader(LogContext &context)
{
    return std::make_unique<HouseTestReader>(context);
}

} // namespace prdesk
