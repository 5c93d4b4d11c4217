#include "domain/tr.h"
#include "results/logs/testrun.h"

#include <algorithm>
#include <set>

namespace prdesk {
namespace {

/// The console output of Python's unittest, and of the runners built on it. Without `-v` it names only the failures,
/// and counts the rest.
class UnittestLogReader : public LogReader
{
public:
    explicit UnittestLogReader(LogContext &context) : m_context(context), m_run(context, u"unittest-log"_s) {}

    Cues cues() const override
    {
        return {" ... ok",
                " ... FAIL",
                " ... ERROR",
                " ... skipped",
                " ... expected failure",
                " ... unexpected success",
                "\ntest",
                "\nFAIL",
                "\nERROR",
                "\nRan ",
                "\n" + std::string(ruleWidth, '=')};
    }

    Wants read(const LogLine &line) override
    {
        if (m_run.isInner()) {
            endStep(StepEnd::Interrupted);
            return Wants::Cues;
        }
        const Bytes text = trimmed(line.text);
        if (text.empty() && !m_failure)
            return m_ran || m_afterRule || !m_running.empty() ? Wants::NextLine : Wants::Cues;
        const bool afterRule = std::exchange(m_afterRule, text.size() == ruleWidth && text.starts_with("====="));
        if (const std::string name = line.unended ? std::string() : headedName(text, afterRule); !name.empty()) {
            openFailure(name, line);
        } else if (Bytes count = text; consume(count, "Ran ") && holds(count, " test") && holds(count, " in ")) {
            closeFailure();
            m_running.clear();
            m_ran = consumeInteger(count);
            m_context.steps.claim(line);
            return Wants::NextLine;
        } else if (m_ran) {
            closeRun(text, line);
        } else if (!m_failure && !line.echo && !line.unended) {
            readVerbose(text, line);
        }
        if (m_failure)
            m_failure->output.addLine(line.text);
        return m_failure || m_afterRule || !m_running.empty() ? Wants::NextLine : Wants::Cues;
    }

    void endStep(StepEnd end) override
    {
        closeFailure();
        if (!m_running.empty() && m_run.blamesRunningTest(end, m_runningLine)) {
            if (TestLedger::Entry *entry = recordFailure(m_running, m_runningLine))
                entry->result.message = neverEndedMessage();
        }
        m_run.abandon(end);
        m_running.clear();
        m_named = {};
        m_ran.reset();
    }

    QString finish(Report &report) override
    {
        m_run.ledger().addTo(report);
        return m_run.ledger().isEmpty() ? QString() : u"unittest-log"_s;
    }

private:
    struct Failure
    {
        TestLedger::Entry *entry;
        qint64 line;
        FailureOutput output;
    };

    /// What the current run has named.
    struct Named
    {
        qint64 passed = 0;
        qint64 skipped = 0;
        qint64 reports = 0; ///< each failed sub-test has its own
        std::set<std::string> failed;
    };

    static constexpr size_t ruleWidth = 70;

    static std::string nameOfCase(const UnittestCase &test)
    {
        return std::string(test.owner).append(".").append(test.method);
    }

    /// Below its rule a heading may have any name, as those of doctests and of nose do.
    static std::string headedName(Bytes text, bool afterRule)
    {
        const std::optional<UnittestCase> failed = UnittestCase::fromHeading(text);
        if (failed && (afterRule || failed->method.starts_with("test")))
            return nameOfCase(*failed);
        return afterRule && (consume(text, "FAIL: ") || consume(text, "ERROR: ")) ? std::string(text) : std::string();
    }

    static std::optional<TestStatus> statusOfWord(Bytes word)
    {
        // xmlrunner adds the time.
        if (word.ends_with("s)"))
            word = word.substr(0, word.rfind(" ("));
        if (word == "ok" || word == "OK")
            return TestStatus::Passed;
        if (word.starts_with("skip") || word.starts_with("SKIP") || word == "expected failure")
            return TestStatus::Skipped;
        if (word == "FAIL" || word == "ERROR" || word == "unexpected success")
            return TestStatus::Failed;
        return std::nullopt;
    }

    /// One failure may be told several times: by its line, its report and those of its subtests.
    TestLedger::Entry *recordFailure(const std::string &name, qint64 line)
    {
        return m_named.failed.insert(name).second ? m_run.record(name, TestStatus::Failed, line)
                                                  : m_run.ledger().find(name);
    }

    /// A test's docstring, or its own output, may stand between its name and its outcome.
    void readVerbose(Bytes text, const LogLine &line)
    {
        const size_t dots = text.find(" ...");
        const std::optional<UnittestCase> test = UnittestCase::parse(text.substr(0, dots));
        const bool named =
            test && holds(test->owner, ".")
            && (dots != Bytes::npos || (m_run.isOpen() && text.starts_with("test") && text.ends_with(')')));
        if (named) {
            m_run.open(line);
            m_running = nameOfCase(*test);
            m_runningLine = line.number;
        }
        const std::optional<TestStatus> status =
            statusOfWord(dots == Bytes::npos ? text : trimmed(text.substr(dots + 4)));
        if (!status || m_running.empty())
            return;
        const std::string name = std::exchange(m_running, {});
        if (status == TestStatus::Failed) {
            recordFailure(name, line.number);
        } else if (!m_named.failed.contains(name)) {
            m_run.record(name, *status, line.number);
            ++(status == TestStatus::Passed ? m_named.passed : m_named.skipped);
        }
    }

    void openFailure(const std::string &name, const LogLine &line)
    {
        closeFailure();
        m_run.open(line);
        m_running.clear();
        ++m_named.reports;
        if (TestLedger::Entry *entry = recordFailure(name, line.number))
            m_failure.emplace(Failure{entry, line.number, FailureOutput(m_context.facts)});
    }

    void closeFailure()
    {
        if (m_failure && m_failure->entry->wantsOutput())
            m_failure->entry->explain(m_failure->output, {}, m_failure->line);
        m_failure.reset();
    }

    /// `OK (skipped=1)` or `FAILED (failures=1, expected failures=2)`
    void closeRun(Bytes verdict, const LogLine &line)
    {
        const qint64 ran = *std::exchange(m_ran, {});
        if (!verdict.starts_with("OK") && !verdict.starts_with("FAILED")) {
            // Other output has cut in. The count is the summary, and the reports stand before it.
            if (m_run.isOpen())
                m_run.finish({.number = line.number - 1});
            m_named = {};
            return;
        }
        m_run.open(line);
        const auto count = [verdict](Bytes key) {
            Bytes figure = after(verdict, key);
            return consumeInteger(figure).value_or(0);
        };
        const qint64 skipped = count("skipped=") + count("expected failures=");
        const qint64 counted =
            count("(failures=") + count(", failures=") + count("errors=") + count("unexpected successes=");
        const qint64 unnamed = counted - std::max(m_named.reports, qint64(m_named.failed.size()));
        m_run.addUnnamedFailures(unnamed, line, m_named.failed.empty());
        // A fixture that fails is reported like a test, but is not among those that ran.
        const auto failed = std::count_if(m_named.failed.begin(), m_named.failed.end(), [](Bytes name) {
            return !name.ends_with("Class") && !name.ends_with("Module");
        });
        m_run.ledger().recordUnnamed(TestStatus::Skipped, skipped - m_named.skipped);
        m_run.ledger().recordUnnamed(TestStatus::Passed,
                                     ran - skipped - failed - std::max<qint64>(unnamed, 0) - m_named.passed);
        m_run.finish(line);
        m_named = {};
    }

    LogContext &m_context;
    TestRun m_run;
    Named m_named;
    std::string m_running;
    qint64 m_runningLine = 0;
    bool m_afterRule = false;
    std::optional<qint64> m_ran;
    std::optional<Failure> m_failure;
};

} // namespace

std::unique_ptr<LogReader> makeUnittestLogReader(LogContext &context)
{
    return std::make_unique<UnittestLogReader>(context);
}

} // namespace prdesk
