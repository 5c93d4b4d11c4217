#include "domain/tr.h"
#include "results/logs/pytestlines.h"
#include "results/logs/testrun.h"

#include <algorithm>
#include <map>

namespace prdesk {
namespace {

/// pytest's console output: plain, quiet or verbose, with xdist, reruns and sub-tests.
class PytestLogReader : public LogReader
{
public:
    explicit PytestLogReader(LogContext &context) : m_context(context), m_run(context, u"pytest-log"_s) {}

    Cues cues() const override
    {
        return {"= test session starts =",
                "= FAILURES =",
                "= ERRORS =",
                "= short test summary info =",
                " passed in ",
                " passed, ",
                " failed in ",
                " failed, ",
                " error in ",
                " errors in ",
                ".py::test",
                ".py::Test",
                "\nFAILED ",
                "\nERROR ",
                "Fatal Python error: ",
                "Windows fatal exception: ",
                "+++ Timeout +++"};
    }

    Wants read(const LogLine &line) override
    {
        if (m_run.isInner()) {
            endStep(StepEnd::Interrupted);
            return Wants::Cues;
        }
        const Bytes text = trimmed(line.text);
        const Bytes title = ruledTitle(text, '=');
        const bool dying = m_session.part <= Part::Progress && !line.unended && m_session.death.read(text, line.number);
        if (dying && m_session.death.wasInPytest())
            m_run.open(line);
        if (isPytestTotals(title.empty() ? text : title)) {
            endSession(title.empty() ? text : title, line);
        } else if (!title.empty()) {
            enterPart(title, line);
        } else if (const Bytes alarm = ruledTitle(text, '!'); alarm.starts_with("KeyboardInterrupt")) {
            failRunningTests(alarm, line.number);
        } else if (m_session.part == Part::Failures) {
            readFailures(line);
        } else if (m_session.part != Part::Other && !line.echo && !line.unended) {
            readOutcome(text, line);
        }
        return dying || m_run.isOpen() ? Wants::NextLine : Wants::Cues;
    }

    void endStep(StepEnd end) override
    {
        const PythonDeath &death = m_session.death;
        const std::string reason = death.line() > 0 ? death.reason() : neverEndedMessage().toStdString();
        const auto &running = m_session.running;
        if (!running.empty()) {
            if (m_run.blamesRunningTest(end, running.begin()->second) || death.line() >= running.begin()->second)
                failRunningTests(reason, death.line());
        } else if (const std::string id = death.test(m_session.root); !id.empty() && m_run.isOpen()) {
            // A worker's crash is told again, under its full name.
            if (!m_session.distributed)
                tellAt(id, TestStatus::Failed, death.line(), reason);
        }
        recordSession(m_session.summarised ? 0 : qint64(m_session.sections.size()));
        m_run.abandon(end);
        m_session = {};
    }

    QString finish(Report &report) override
    {
        m_run.ledger().addTo(report);
        return m_met || !m_run.ledger().isEmpty() ? u"pytest-log"_s : QString();
    }

private:
    enum class Part { Outside, Progress, Failures, Summary, Other };

    /// A test as this session has told it so far.
    struct Reported
    {
        std::string id;
        TestStatus status;
        qint64 line;
        bool rerun = false;
        QString message;
    };

    struct Section
    {
        qint64 line;
        FailureOutput output;
    };

    struct Session
    {
        Part part = Part::Outside;
        bool started = false; ///< the log has its beginning
        bool distributed = false;
        bool ended = false; ///< its tests have; the summary of warnings names them again
        bool summarised = false;
        std::string root;
        std::vector<Reported> reported;
        std::map<std::string, size_t> reportedIndexes;
        std::map<std::string, qint64, std::less<>> running; ///< with the lines that they began at
        std::multimap<std::string, Section> sections;
        Section *section = nullptr;
        PythonDeath death;
        qint64 teardownErrors = 0;
        // pytest counts each of these, and a test may fail more than once: in its sub-tests, or in teardown.
        qint64 failuresInProgress = 0;
        qint64 failuresInSummary = 0;
    };

    void enterPart(Bytes title, const LogLine &line)
    {
        Part &part = m_session.part;
        if (title == "test session starts") {
            endStep(StepEnd::Passed);
            part = Part::Progress;
            m_session.started = true;
        } else if (title == "FAILURES" || title == "ERRORS") {
            part = Part::Failures;
        } else if (title == "short test summary info") {
            part = Part::Summary;
            m_session.summarised = true;
        } else if (title == "PASSES" || title == "RERUNS" || title == "XFAILURES" || title == "XPASSES"
                   || title == "tests coverage" || holds(title, "summary") || holds(title, "durations")) {
            // A test may print such a heading as it runs.
            if (part == Part::Failures || (part == Part::Progress && title == "RERUNS"))
                part = Part::Other;
            m_session.ended |= title.starts_with("warnings summary");
        } else if (part == Part::Failures) {
            readFailures(line);
        }
        if (part == Part::Outside)
            return;
        if (part != Part::Progress)
            m_session.running.clear();
        m_met = true;
        m_run.open(line);
        m_run.setOuter(part == Part::Failures || part == Part::Other);
    }

    void readOutcome(Bytes text, const LogLine &line)
    {
        if (m_session.started && m_session.root.empty() && consume(text, "rootdir: ")) {
            m_session.root = before(text, ", ");
            return;
        }
        // xdist: [gw1] [ 50%] PASSED id
        m_session.distributed |= text.starts_with("[gw") || holds(text, " workers [") || text.starts_with("gw0 [");
        while (text.starts_with('[') && holds(text, "] "))
            text = after(text, "] ");
        if (const Bytes parent = consumeFailedSubtest(text); !parent.empty()) {
            tell(parent, TestStatus::Failed, line, consume(text, "- ") ? text : Bytes());
        } else if (const std::optional<TestStatus> status = consumePytestWord(text)) {
            if (const Bytes id = consumeNodeId(text); !id.empty() && (holds(id, "::") || m_run.isOpen()))
                tell(id, *status, line, consume(text, "- ") ? text : Bytes());
            // With `-s` a test's own output comes between its name and its outcome.
            else if (m_session.running.size() == 1 && (text.empty() || text[0] == '[' || text[0] == '('))
                tell(std::string(m_session.running.begin()->first), *status, line, {});
        } else if (const Bytes id = consumeNodeId(text); holds(id, "::")) {
            if (text.starts_with("<- "))
                text = after(text.substr(3), " ");
            if (const std::optional<TestStatus> outcome = consumePytestWord(text))
                tell(id, *outcome, line, {});
            else if (text.starts_with("SUBFAIL"))
                tell(id, TestStatus::Failed, line, {});
            else
                beginTest(id, text, line);
        } else if (text.ends_with("%]") && !m_session.distributed) {
            m_session.running.clear();
        }
    }

    void beginTest(Bytes id, Bytes rest, const LogLine &line)
    {
        constexpr size_t mostRunningTests = 256;
        const bool inProgress = m_session.part == Part::Progress || (m_session.part == Part::Outside && m_run.isOpen());
        if (!inProgress || m_session.ended)
            return;
        if (!m_session.distributed || m_session.running.size() == mostRunningTests)
            m_session.running.clear();
        if (!rest.ends_with("%]"))
            m_session.running.emplace(id, line.number);
    }

    void failRunningTests(Bytes reason, qint64 line)
    {
        for (const auto &[id, began] : std::exchange(m_session.running, {}))
            tellAt(id, TestStatus::Failed, line > 0 ? line : began, reason);
    }

    void tell(Bytes id, TestStatus status, const LogLine &line, Bytes message)
    {
        m_run.open(line);
        (m_session.part == Part::Summary ? m_session.failuresInSummary : m_session.failuresInProgress) +=
            int(status == TestStatus::Failed);
        tellAt(id, status, line.number, message);
        if (m_session.distributed)
            m_session.running.erase(std::string(id));
        else
            m_session.running.clear();
    }

    void tellAt(Bytes id, TestStatus status, qint64 line, Bytes message)
    {
        std::vector<Reported> &all = m_session.reported;
        const auto [known, isNew] = m_session.reportedIndexes.try_emplace(std::string(id), all.size());
        Reported &reported = isNew ? all.emplace_back(Reported{std::string(id), status, line}) : all[known->second];
        reported.rerun |= status == TestStatus::Flaky;
        // An error in teardown follows a pass, and outranks it.
        if (reported.status != TestStatus::Failed && status != TestStatus::Flaky)
            reported.status = status;
        if (!message.empty())
            reported.message = decoded(message.substr(0, 1000));
    }

    void readFailures(const LogLine &line)
    {
        const Bytes title = ruledTitle(trimmed(line.text), '_');
        const Bytes aside = ruledTitle(trimmed(line.text), '-');
        if (const Bytes test = title.starts_with("_ ") ? Bytes() : testOfSectionTitle(title); !test.empty()) {
            m_session.teardownErrors += int(title.starts_with("ERROR at teardown of "));
            m_session.section =
                &m_session.sections.emplace(test, Section{line.number, FailureOutput(m_context.facts)})->second;
        } else if (aside.starts_with("generated ") || aside.starts_with("coverage:")
                   || aside.starts_with("benchmark")) {
            m_session.section = nullptr;
        } else if (m_session.section) {
            m_session.section->output.addLine(line.text);
        }
    }

    void recordReported(const Reported &reported)
    {
        const bool recovered = reported.rerun && reported.status == TestStatus::Passed;
        // A rerun with no outcome after it has only failed so far.
        const TestStatus status = recovered ? TestStatus::Flaky
                                  : reported.status == TestStatus::Flaky && m_session.part <= Part::Progress
                                      ? TestStatus::Failed
                                      : reported.status;
        TestLedger::Entry *entry = m_run.record(reported.id, status, reported.line);
        if (!entry || status != TestStatus::Failed)
            return;
        const std::string title = sectionTitleOf(reported.id);
        // Namesakes in different files have their sections in the order of the tests.
        if (const auto section = m_session.sections.lower_bound(title);
            section != m_session.sections.end() && section->first == title) {
            if (entry->wantsOutput())
                entry->explain(section->second.output, {}, section->second.line);
            m_session.sections.erase(section);
        }
        if (entry->result.message.isEmpty())
            entry->result.message = reported.message;
    }

    /// With no summary, a section is all that names a failure; up to `unnamed` of them do. Gives how many did.
    qint64 recordSession(qint64 unnamed)
    {
        for (const Reported &reported : m_session.reported)
            recordReported(reported);
        for (const Reported &reported : m_session.reported) {
            if (reported.status == TestStatus::Failed)
                m_session.sections.erase(sectionTitleOf(reported.id));
        }
        qint64 named = 0;
        for (const auto &[title, section] : m_session.sections) {
            if (named == unnamed)
                break;
            ++named;
            if (TestLedger::Entry *entry = m_run.record(title, TestStatus::Failed, section.line))
                entry->explain(section.output, {}, section.line);
        }
        return named;
    }

    void endSession(Bytes totals, const LogLine &line)
    {
        m_run.open(line);
        // pytest counts a test that passed and then failed to tear down twice.
        qint64 passed = pytestCount(totals, " passed") + pytestCount(totals, " xpassed") - m_session.teardownErrors;
        qint64 skipped = pytestCount(totals, " skipped") + pytestCount(totals, " xfailed");
        bool namesPasses = false;
        for (const Reported &reported : m_session.reported) {
            namesPasses |= reported.status == TestStatus::Passed;
            passed -= int(reported.status == TestStatus::Flaky);
            skipped -= int(reported.status == TestStatus::Skipped);
        }
        const qint64 counted = pytestCount(totals, " failed") + pytestCount(totals, " error");
        const qint64 told = std::max(m_session.failuresInProgress, m_session.failuresInSummary);
        const auto sections = qint64(m_session.sections.size());
        const qint64 named = std::max(told + recordSession(std::max<qint64>(counted - told, 0)), sections);
        m_run.addUnnamedFailures(counted - named, line, m_session.started || named == 0);
        m_run.ledger().recordUnnamed(TestStatus::Passed, namesPasses ? 0 : passed);
        m_run.ledger().recordUnnamed(TestStatus::Skipped, skipped);
        m_run.finish(line);
        m_session = {};
    }

    LogContext &m_context;
    TestRun m_run;
    Session m_session;
    bool m_met = false;
};

} // namespace

std::unique_ptr<LogReader> makePytestLogReader(LogContext &context)
{
    return std::make_unique<PytestLogReader>(context);
}

} // namespace prdesk
