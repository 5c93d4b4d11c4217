#include "domain/tr.h"
#include "results/logs/logreader.h"
#include "results/logs/testledger.h"

#include <algorithm>
#include <set>

namespace prdesk {
namespace {

/// The console output of Python's unittest. Without `-v` it names only the failures, and counts the rest.
class UnittestLogReader : public LogReader
{
public:
    explicit UnittestLogReader(LogContext &context) : m_context(context) {}

    Cues cues() const override
    {
        return {" ... ok",
                " ... FAIL",
                " ... ERROR",
                " ... skipped",
                " ... expected failure",
                " ... unexpected success",
                "======================================================================",
                "----------------------------------------------------------------------"};
    }

    Wants read(const LogLine &line) override
    {
        if (m_context.insideTestRun) {
            endStep(false);
            return Wants::Cues;
        }
        const Bytes text = trimmed(line.text);
        if (const std::optional<UnittestCase> failed = UnittestCase::fromHeading(text)) {
            openFailure(*failed, line.number);
        } else if (Bytes count = text; consume(count, "Ran ") && holds(count, " test") && holds(count, " in ")) {
            closeFailure();
            m_ran = consumeInteger(count);
            return Wants::NextLine;
        } else if (m_ran) {
            if (text.empty())
                return Wants::NextLine;
            closeRun(text);
        } else if (!m_failure && !line.echo) {
            readVerbose(text, line.number);
        }
        if (m_failure)
            m_failure->output.addLine(line.text);
        // A heading, or the count, follows a rule.
        return m_failure || text.starts_with("=====") || text.starts_with("-----") ? Wants::NextLine : Wants::Cues;
    }

    void endStep(bool) override
    {
        closeFailure();
        m_run = {};
        m_ran.reset();
    }

    QString finish(Report &report) override
    {
        report.partial |= m_run.passed + m_run.skipped > 0 || !m_run.failed.empty();
        closeFailure();
        m_ledger.addTo(report);
        return m_ledger.isEmpty() ? QString() : u"unittest-log"_s;
    }

private:
    struct Failure
    {
        TestLedger::Entry *entry;
        qint64 line;
        FailureOutput output;
    };

    /// What the current run has named.
    struct Run
    {
        qint64 passed = 0;
        qint64 skipped = 0;
        std::set<std::string> failed;
    };

    static std::string nameOfCase(const UnittestCase &test)
    {
        return std::string(test.owner).append(".").append(test.method);
    }

    /// One failure may be told several times: by its line, its report and those of its subtests.
    TestLedger::Entry *recordFailure(const std::string &name, qint64 line)
    {
        return m_run.failed.insert(name).second ? m_ledger.record(name, TestStatus::Failed, line) : m_ledger.find(name);
    }

    void readVerbose(Bytes text, qint64 line)
    {
        const Bytes word = after(text, " ... ");
        const std::optional<UnittestCase> test =
            word.empty() ? std::nullopt : UnittestCase::parse(before(text, " ... "));
        if (!test || !holds(test->owner, "."))
            return;
        if (word == "ok") {
            m_ledger.record(nameOfCase(*test), TestStatus::Passed, line);
            ++m_run.passed;
        } else if (word.starts_with("skipped") || word == "expected failure") {
            m_ledger.record(nameOfCase(*test), TestStatus::Skipped, line);
            ++m_run.skipped;
        } else if (word == "FAIL" || word == "ERROR" || word == "unexpected success") {
            recordFailure(nameOfCase(*test), line);
        }
    }

    void openFailure(const UnittestCase &test, qint64 line)
    {
        closeFailure();
        if (TestLedger::Entry *entry = recordFailure(nameOfCase(test), line))
            m_failure.emplace(Failure{entry, line, FailureOutput(m_context.facts)});
    }

    void closeFailure()
    {
        if (m_failure && m_failure->entry->wantsOutput())
            m_failure->entry->explain(m_failure->output, {}, m_failure->line);
        m_failure.reset();
    }

    /// `OK (skipped=1)` or `FAILED (failures=1, expected failures=2)`
    void closeRun(Bytes verdict)
    {
        if (verdict.starts_with("OK") || verdict.starts_with("FAILED (")) {
            const auto count = [verdict](Bytes key) {
                Bytes figure = after(verdict, key);
                return consumeInteger(figure).value_or(0);
            };
            const qint64 skipped = count("skipped=") + count("expected failures=");
            // A fixture that fails is reported like a test, but is not among those that ran.
            const auto failed = std::count_if(m_run.failed.begin(), m_run.failed.end(), [](Bytes name) {
                return !name.ends_with("Class") && !name.ends_with("Module");
            });
            m_ledger.recordUnnamed(TestStatus::Skipped, skipped - m_run.skipped);
            if (verdict.starts_with("OK") || !m_run.failed.empty())
                m_ledger.recordUnnamed(TestStatus::Passed, *m_ran - skipped - failed - m_run.passed);
        }
        endStep(false);
    }

    LogContext &m_context;
    TestLedger m_ledger;
    Run m_run;
    std::optional<qint64> m_ran;
    std::optional<Failure> m_failure;
};

} // namespace

std::unique_ptr<LogReader> makeUnittestLogReader(LogContext &context)
{
    return std::make_unique<UnittestLogReader>(context);
}

} // namespace prdesk
