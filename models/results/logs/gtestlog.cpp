#include "domain/tr.h"
#include "results/logs/logreader.h"
#include "results/logs/testledger.h"

namespace prdesk {
namespace {

/// GoogleTest's console output.
class GtestLogReader : public LogReader
{
public:
    explicit GtestLogReader(LogContext &context) : m_context(context) {}

    Cues cues() const override
    {
        return {"[ RUN      ] ", "[       OK ] ", "[  FAILED  ] ", "[  SKIPPED ] ",
                "[ DISABLED ] ", "[==========] ", " DISABLED TEST"};
    }

    Wants read(const LogLine &line) override
    {
        if (m_context.insideTestRun) {
            endStep(false);
            return Wants::Cues;
        }
        Bytes text = trimmed(line.text);
        if (line.unended && !text.ends_with(" ms)") && !holds(text, " TEST") && !holds(text, "=] ")) {
            // The log was cut here, so a case that is running has not died.
            m_unfinished |= m_running.has_value();
            m_running.reset();
        } else if (consume(text, "[ RUN      ] ")) {
            recordCrash();
            m_running.emplace(Running{std::string(text), line.number, FailureOutput(m_context.facts)});
        } else if (consume(text, "[==========] ")) {
            recordCrash();
            m_met = true;
            m_unfinished = text.starts_with("Running ");
            if (m_unfinished)
                m_namedDisabled = 0;
        } else if (consume(text, "[ DISABLED ] ")) {
            m_ledger.record(text, TestStatus::Skipped, line.number);
            ++m_namedDisabled;
        } else if (holds(text, " DISABLED TEST") && consume(text, "YOU HAVE ")) {
            m_ledger.recordUnnamed(TestStatus::Skipped, consumeInteger(text).value_or(0) - m_namedDisabled);
        } else if (line.echo || !readEnding(line)) {
            if (m_running)
                m_running->output.addLine(line.text);
        }
        return m_running ? Wants::NextLine : Wants::Cues;
    }

    void endStep(bool) override
    {
        recordCrash();
        m_unfinished = false;
    }

    QString finish(Report &report) override
    {
        report.partial |= m_unfinished || m_running;
        // With output after it the case has died; with none the log may just have been cut.
        if (m_running) {
            TestResult last;
            m_running->output.describe(last);
            if (!last.excerpt.isEmpty() && !last.excerpt.startsWith(u'['))
                recordCrash();
        }
        m_ledger.addTo(report);
        return m_met || !m_ledger.isEmpty() ? u"gtest-log"_s : QString();
    }

private:
    struct Running
    {
        std::string name;
        qint64 line;
        FailureOutput output;
    };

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
            if (!holds(name, ".") || isAsciiDigit(name.front()))
                continue;
            const bool timed = rest.ends_with(" ms)");
            Bytes time = rest.substr(rest.rfind('(') + 1);
            const double seconds = timed ? double(consumeInteger(time).value_or(0)) / 1000 : 0;
            if (m_running && m_running->name == name)
                close(status, seconds, {});
            // The closing summary repeats results, without their times.
            else if (!m_running && trimmed(line.text).starts_with(mark)
                     && (timed || (!m_unfinished && !m_ledger.find(name))))
                m_ledger.record(name, status, line.number, seconds);
            return true;
        }
        return false;
    }

    void close(TestStatus status, double seconds, const QString &message)
    {
        TestLedger::Entry *entry = m_ledger.record(m_running->name, status, m_running->line, seconds);
        if (entry && status == TestStatus::Failed && entry->wantsOutput())
            entry->explain(m_running->output, message, m_running->line);
        m_running.reset();
    }

    void recordCrash()
    {
        if (m_running)
            close(TestStatus::Failed, 0, Tr::tr("The test began and never ended."));
    }

    LogContext &m_context;
    TestLedger m_ledger;
    std::optional<Running> m_running;
    qint64 m_namedDisabled = 0;
    bool m_met = false;
    bool m_unfinished = false;
};

} // namespace

std::unique_ptr<LogReader> makeGtestLogReader(LogContext &context)
{
    return std::make_unique<GtestLogReader>(context);
}

} // namespace prdesk
