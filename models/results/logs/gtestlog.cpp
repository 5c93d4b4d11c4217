#include "domain/tr.h"
#include "results/logs/testrun.h"

namespace prdesk {
namespace {

/// GoogleTest's console output, in full or brief.
class GtestLogReader : public LogReader
{
public:
    explicit GtestLogReader(LogContext &context) : m_context(context), m_run(context, u"gtest-log"_s) {}

    Cues cues() const override
    {
        return {"[ RUN      ] ", "[       OK ] ", "[  FAILED  ] ",  "[  SKIPPED ] ", "[  PASSED  ] ",
                "[ DISABLED ] ", "[==========] ", " DISABLED TEST", " FAILED TEST",  ": Failure"};
    }

    Wants read(const LogLine &line) override
    {
        if (m_run.isInner()) {
            endStep(StepEnd::Interrupted);
            return Wants::Cues;
        }
        const Bytes text = trimmed(line.text);
        if (line.unended && m_run.isOpen() && !text.ends_with(" ms)") && !holds(text, "=] ")) {
            // The log was cut here, so a case that is running has not died, unless the line says so.
            m_cut = true;
        } else if (line.echo || !(readProgress(text, line) || readEnding(line))) {
            if (!m_running && !m_loose && text.ends_with(": Failure"))
                m_loose.emplace(Running{{}, line.number, FailureOutput(m_context.facts)});
            if (std::optional<Running> &open = m_running ? m_running : m_loose)
                open->output.addLine(line.text);
            if (m_loose && line.number - m_loose->line > mostLooseLines)
                m_loose.reset();
        }
        return m_running || m_loose ? Wants::NextLine : Wants::Cues;
    }

    void endStep(StepEnd end) override
    {
        const bool wasRunning = m_running.has_value();
        if (m_running && (m_run.blamesRunningTest(end, m_running->line) || (end == StepEnd::LogEnded && printedLast())))
            close(TestStatus::Failed, 0, neverEndedMessage());
        // Results with no heading above them need not have a summary below.
        const bool isWhole = end == StepEnd::LogEnded && !wasRunning && !m_headed;
        m_running.reset();
        m_loose.reset();
        m_run.abandon(isWhole ? StepEnd::Interrupted : end);
    }

    QString finish(Report &report) override
    {
        m_run.ledger().addTo(report);
        return m_met || !m_run.ledger().isEmpty() ? u"gtest-log"_s : QString();
    }

private:
    struct Running
    {
        std::string name;
        qint64 line;
        FailureOutput output;
    };

    static constexpr qint64 mostLooseLines = 2000;

    /// With output after it a case has died; with none the log may just have been cut.
    bool printedLast() const
    {
        TestResult last;
        m_running->output.describe(last);
        return !m_cut && !last.excerpt.isEmpty() && !last.excerpt.startsWith(u'[');
    }

    bool readProgress(Bytes text, const LogLine &line)
    {
        if (consume(text, "[ RUN      ] ")) {
            if (m_running)
                close(TestStatus::Failed, 0, neverEndedMessage());
            m_run.open(line);
            if (m_loose)
                m_fixture = std::exchange(m_loose, {});
            m_running.emplace(Running{std::string(text), line.number, FailureOutput(m_context.facts)});
        } else if (consume(text, "[==========] ")) {
            m_met = true;
            if (m_loose)
                m_fixture = std::exchange(m_loose, {});
            if (text.starts_with("Running ")) {
                endStep(StepEnd::Passed);
                m_namedDisabled = 0;
                m_headed = true;
                m_run.open(line);
            } else {
                if (m_running)
                    close(TestStatus::Failed, 0, neverEndedMessage());
                m_run.open(line);
                m_run.finish(line);
            }
        } else if (consume(text, "[ DISABLED ] ") && holds(text, ".") && !holds(text, " ")) {
            m_run.record(text, TestStatus::Skipped, line.number);
            ++m_namedDisabled;
        } else if (!m_running && m_met && readCount(text, line)) {
            m_context.steps.claim(line);
        } else {
            return false;
        }
        return true;
    }

    /// The counts that follow the end of a run.
    bool readCount(Bytes text, const LogLine &line)
    {
        const bool passed = consume(text, "[  PASSED  ] ");
        const bool marked = passed || consume(text, "[  FAILED  ] ") || consume(text, "[  SKIPPED ] ");
        const bool disabled = consume(text, "YOU HAVE ");
        const std::optional<qint64> count = consumeInteger(text);
        if (!count || !(marked ? text.starts_with(" test") : holds(text, " TEST")))
            return false;
        if (passed && m_run.namedPasses() == 0)
            m_run.ledger().recordUnnamed(TestStatus::Passed, *count);
        else if (disabled)
            m_run.ledger().recordUnnamed(TestStatus::Skipped, *count - m_namedDisabled);
        else if (text.starts_with(" FAILED TEST") && !holds(text, "SUITE"))
            m_run.addUnnamedFailures(*count - m_run.namedFailures(), line);
        return true;
    }

    /// The mark may follow output that did not end its line.
    bool readEnding(const LogLine &line)
    {
        static constexpr std::pair<Bytes, TestStatus> endings[] = {{"[       OK ] ", TestStatus::Passed},
                                                                   {"[  FAILED  ] ", TestStatus::Failed},
                                                                   {"[  SKIPPED ] ", TestStatus::Skipped}};
        if (!holds(line.text, " ] "))
            return false;
        for (const auto &[mark, status] : endings) {
            const Bytes rest = trimmed(after(line.text, mark));
            const Bytes name = before(before(rest, " "), ",");
            if (holds(rest, ": SetUpTestSuite or TearDownTestSuite")) {
                m_running = std::exchange(m_fixture, {});
                recordAlone(before(rest, ":"), status, 0, line);
                return true;
            }
            if (!holds(name, ".") || isAsciiDigit(name.front()))
                continue;
            const bool timed = rest.ends_with(" ms)");
            Bytes time = rest.substr(rest.rfind('(') + 1);
            const double seconds = timed ? double(consumeInteger(time).value_or(0)) / 1000 : 0;
            if (m_running && m_running->name == name) {
                close(status, seconds, {});
            } else if (!m_running && timed) {
                m_run.open(line);
                m_running = std::exchange(m_loose, {});
                recordAlone(name, status, seconds, line);
            } else if (!m_running && !m_run.isOpen() && !line.unended && trimmed(line.text).starts_with(mark)) {
                // The closing summary repeats results, without their times.
                if (!m_run.ledger().find(name))
                    m_run.record(name, status, line.number);
                m_context.steps.claim(line);
            }
            return true;
        }
        return false;
    }

    /// An ending that had no beginning. What was printed before it, if anything, is in `m_running`.
    void recordAlone(Bytes name, TestStatus status, double seconds, const LogLine &line)
    {
        if (!m_running)
            m_running.emplace(Running{{}, line.number, FailureOutput(m_context.facts)});
        m_running->name = name;
        close(status, seconds, {});
        m_context.steps.claim(line);
    }

    void close(TestStatus status, double seconds, const QString &message)
    {
        TestLedger::Entry *entry = m_run.record(m_running->name, status, m_running->line, seconds);
        if (entry && status == TestStatus::Failed && entry->wantsOutput())
            entry->explain(m_running->output, message, m_running->line);
        m_running.reset();
    }

    LogContext &m_context;
    TestRun m_run;
    std::optional<Running> m_running;
    std::optional<Running> m_loose;   ///< a failure outside any case that has begun
    std::optional<Running> m_fixture; ///< the last such that no case has owned: a suite's
    qint64 m_namedDisabled = 0;
    bool m_met = false;
    bool m_headed = false;
    bool m_cut = false;
};

} // namespace

std::unique_ptr<LogReader> makeGtestLogReader(LogContext &context)
{
    return std::make_unique<GtestLogReader>(context);
}

} // namespace prdesk
