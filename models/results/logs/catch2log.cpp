#include "domain/tr.h"
#include "results/logs/testrun.h"

namespace prdesk {
namespace {

/// The console output of Catch2, versions 2 and 3. It names only the cases that have something to report, each
/// between two rules, above its sections.
class Catch2LogReader : public LogReader
{
public:
    explicit Catch2LogReader(LogContext &context) : m_context(context), m_run(context, u"catch2-log"_s) {}

    Cues cues() const override
    {
        return {"\nRandomness seeded to: ", " host application.", "\n" + std::string(ruleWidth, '-'),
                "\ntest cases: ", "\nAll tests passed ("};
    }

    Wants read(const LogLine &line) override
    {
        if (m_run.isInner()) {
            endStep(StepEnd::Interrupted);
            return Wants::Cues;
        }
        const Bytes text = trimmed(line.text);
        if (text.starts_with("Randomness seeded to: ")
            || (holds(text, " is a Catch") && text.ends_with("application."))) {
            m_run.open(line);
        } else if (text.starts_with("test cases: ")
                   || (text.starts_with("All tests passed (") && holds(text, "assert"))) {
            readTotals(text, line);
            return Wants::NextLine;
        } else if (text.starts_with("assertions: ") && m_met) {
            m_context.steps.claim(line);
        } else if (isRuleOf(text, '-') || m_heading != Heading::None) {
            readHeading(line);
        } else if (m_case && !isRuleOf(text, '=')) {
            m_case->failed |= text.ends_with(": FAILED:");
            m_case->output.addLine(line.text);
        }
        return m_case || m_heading != Heading::None ? Wants::NextLine : Wants::Cues;
    }

    void endStep(StepEnd end) override
    {
        closeCase();
        m_heading = Heading::None;
        m_run.abandon(end);
    }

    QString finish(Report &report) override
    {
        m_run.ledger().addTo(report);
        return m_run.ledger().isEmpty() ? QString() : u"catch2-log"_s;
    }

private:
    enum class Heading { None, Name, Sections, Place };

    struct Case
    {
        std::string name;
        qint64 line;
        FailureOutput output;
        bool failed = false;
    };

    static constexpr size_t ruleWidth = 79; ///< at least; a build may widen it
    static constexpr qint64 mostHeadingLines = 24;

    static bool isRuleOf(Bytes text, char rule)
    {
        return text.size() >= ruleWidth && text.find_first_not_of(rule) == Bytes::npos;
    }

    /// Other programs draw such rules too, so only the dots below the case's place in its file prove a heading.
    void readHeading(const LogLine &line)
    {
        const Bytes text = trimmed(line.text);
        if (isRuleOf(text, '-') && (m_heading == Heading::None || m_heading == Heading::Place || m_name.empty())) {
            m_heading = Heading::Name;
            m_name.clear();
            m_headingLine = line.number;
        } else if (isRuleOf(text, '-')) {
            m_heading = Heading::Place;
        } else if (isRuleOf(text, '.') && m_heading == Heading::Place) {
            closeCase();
            m_run.open(line);
            m_case.emplace(Case{m_name, m_headingLine + 1, FailureOutput(m_context.facts)});
            m_heading = Heading::None;
        } else if (text.empty() || line.number - m_headingLine > mostHeadingLines) {
            m_heading = Heading::None;
        } else if (m_heading == Heading::Name && line.text.starts_with("  ")) {
            m_heading = Heading::Sections;
        } else if (m_heading == Heading::Name) {
            // A long name is wrapped.
            m_name.append(m_name.empty() ? "" : " ").append(text.substr(0, 1000));
        }
    }

    void closeCase()
    {
        if (m_case && m_case->failed) {
            TestLedger::Entry *entry = m_run.record(m_case->name, TestStatus::Failed, m_case->line);
            if (entry && entry->wantsOutput())
                entry->explain(m_case->output, {}, m_case->line);
        }
        m_case.reset();
    }

    /// `test cases: 3 | 1 passed | 2 failed` or `All tests passed (9 assertions in 3 test cases)`
    void readTotals(Bytes text, const LogLine &line)
    {
        closeCase();
        m_run.open(line);
        m_met = true;
        m_heading = Heading::None;
        Bytes passed = text.starts_with("All") ? after(text, " in ") : Bytes();
        m_run.ledger().recordUnnamed(TestStatus::Passed, consumeInteger(passed).value_or(0));
        for (Bytes rest = after(text, "|"); !rest.empty(); rest = after(rest, "|")) {
            Bytes part = trimmed(before(rest, "|"));
            const qint64 count = consumeInteger(part).value_or(0);
            if (part == " failed")
                m_run.addUnnamedFailures(count - m_run.namedFailures(), line);
            else
                m_run.ledger().recordUnnamed(part == " passed" ? TestStatus::Passed : TestStatus::Skipped, count);
        }
        m_run.finish(line);
    }

    LogContext &m_context;
    TestRun m_run;
    Heading m_heading = Heading::None;
    std::string m_name;
    qint64 m_headingLine = 0;
    std::optional<Case> m_case;
    bool m_met = false;
};

} // namespace

std::unique_ptr<LogReader> makeCatch2LogReader(LogContext &context)
{
    return std::make_unique<Catch2LogReader>(context);
}

} // namespace prdesk
