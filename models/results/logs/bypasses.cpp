#include "domain/tr.h"
#include "results/logs/logreader.h"

namespace prdesk {
namespace {

/// The line by which a job says that it skipped its work.
class BypassReader : public LogReader
{
public:
    explicit BypassReader(LogContext &context) : m_patterns(context.patterns(context.settings.bypasses)) {}

    Cues cues() const override
    {
        Cues cues;
        m_patterns.addCuesTo(cues);
        return cues;
    }

    Wants read(const LogLine &line) override
    {
        m_met = m_met || m_patterns.first(line.text);
        return Wants::Cues;
    }

    QString finish(Report &report) override
    {
        report.bypassed = m_met && report.tests.isEmpty() && report.benchmarks.isEmpty();
        return m_met ? u"job-log"_s : QString();
    }

private:
    LinePatterns m_patterns;
    bool m_met = false;
};

} // namespace

std::unique_ptr<LogReader> makeBypassReader(LogContext &context)
{
    return std::make_unique<BypassReader>(context);
}

} // namespace prdesk
