#include "domain/tr.h"
#include "results/logs/logreader.h"

namespace prdesk {
namespace {

/// The first compiler error of a build that failed. Builds that probe the compiler, or try again, print errors too.
class BuildErrorReader : public LogReader
{
public:
    explicit BuildErrorReader(LogContext &context)
        : m_context(context), m_errors(context.settings.buildErrors), m_stops(context.settings.buildStops)
    {}

    Cues cues() const override
    {
        Cues cues{"Test project "};
        m_errors.addCuesTo(cues);
        m_stops.addCuesTo(cues);
        return cues;
    }

    Wants read(const LogLine &line) override
    {
        if (m_settled || m_context.insideTestRun)
            return Wants::Cues;
        const Bytes text = trimmed(line.text);
        if (text.starts_with("Test project ")) {
            // Tests run on what was built.
            m_error.reset();
            m_stopped = false;
        } else if (m_error) {
            m_stopped = m_stopped || m_stops.first(text);
        } else if (m_errors.first(text)) {
            m_error = Gate{.kind = Gate::Kind::Build, .detail = decoded(text.substr(0, 1000)), .line = line.number};
        }
        return Wants::Cues;
    }

    void endStep(bool failed) override
    {
        m_settled |= failed && m_error;
        if (!m_settled) {
            m_error.reset();
            m_stopped = false;
        }
    }

    QString finish(Report &report) override
    {
        if (!m_error || !(m_settled || m_stopped))
            return {};
        report.gates << *m_error;
        return u"job-log"_s;
    }

private:
    LogContext &m_context;
    LinePatterns m_errors;
    LinePatterns m_stops;
    std::optional<Gate> m_error;
    bool m_stopped = false;
    bool m_settled = false; ///< its step failed
};

} // namespace

std::unique_ptr<LogReader> makeBuildErrorReader(LogContext &context)
{
    return std::make_unique<BuildErrorReader>(context);
}

} // namespace prdesk
