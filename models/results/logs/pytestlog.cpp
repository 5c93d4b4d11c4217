#include "domain/tr.h"
#include "results/logs/logreader.h"
#include "results/logs/testledger.h"

#include <algorithm>
#include <map>

namespace prdesk {
namespace {

constexpr std::pair<Bytes, TestStatus> pytestWords[] = {
    {"PASSED", TestStatus::Passed},   {"FAILED", TestStatus::Failed}, {"ERROR", TestStatus::Failed},
    {"SKIPPED", TestStatus::Skipped}, {"XFAIL", TestStatus::Skipped}, {"XPASS", TestStatus::Passed},
    {"RERUN", TestStatus::Flaky},
};

/// Takes an outcome such as `PASSED` off the front.
std::optional<TestStatus> consumePytestWord(Bytes &text)
{
    for (const auto &[word, status] : pytestWords) {
        if (text.starts_with(word) && (text.size() == word.size() || text[word.size()] == ' ')) {
            text = trimmed(text.substr(word.size()));
            return status;
        }
    }
    return std::nullopt;
}

/// Takes `file.py::Class::test[a b]` off the front; its parameters may hold spaces.
Bytes consumeNodeId(Bytes &text)
{
    Bytes id = before(text, " ");
    if (holds(id, "[") && !id.ends_with(']'))
        id = text.substr(0, std::min(text.find("] "), text.size() - 1) + 1);
    if (!holds(id, "::") && !id.ends_with(".py"))
        return {};
    text = trimmed(text.substr(id.size()));
    return id;
}

/// How a test's section of the failures is headed: `Class.test[a b]`.
std::string sectionTitleOf(Bytes id)
{
    std::string title(holds(id, "::") ? after(id, "::") : id);
    for (size_t at = title.find("::"); at < title.find('['); at = title.find("::"))
        title.replace(at, 2, ".");
    return title;
}

/// The text between two runs of `rule`, as in `==== FAILURES ====`.
Bytes ruledTitle(Bytes text, char rule)
{
    if (!text.starts_with(rule) || !text.ends_with(rule))
        return {};
    const size_t first = text.find_first_not_of(rule);
    if (first == Bytes::npos || text[first] != ' ')
        return {};
    return trimmed(text.substr(first, text.find_last_not_of(rule) - first + 1));
}

/// The number before `word` in `2 failed, 10 passed in 0.2s`.
qint64 pytestCount(Bytes totals, Bytes word)
{
    if (!holds(totals, word))
        return 0;
    Bytes figure = before(totals, word);
    figure.remove_prefix(figure.rfind(' ') + 1);
    return consumeInteger(figure).value_or(0);
}

/// pytest's console output: plain, quiet or verbose, with xdist and reruns.
class PytestLogReader : public LogReader
{
public:
    explicit PytestLogReader(LogContext &context) : m_context(context) {}

    Cues cues() const override
    {
        return {"= test session starts =",
                "= FAILURES =",
                "= ERRORS =",
                "= short test summary info =",
                " passed in ",
                " passed, ",
                ".py::test",
                ".py::Test"};
    }

    Wants read(const LogLine &line) override
    {
        if (m_context.insideTestRun) {
            endStep(false);
            return Wants::Cues;
        }
        const Bytes text = trimmed(line.text);
        const Bytes title = ruledTitle(text, '=');
        if (isTotals(title.empty() ? text : title))
            endSession(title.empty() ? text : title);
        else if (!title.empty())
            enterPart(title, line);
        else if (m_part == Part::Failures)
            readFailures(line);
        else if (m_part != Part::Other && !line.echo && !line.unended)
            readOutcome(text, line.number);
        return m_part == Part::Outside ? Wants::Cues : Wants::NextLine;
    }

    void endStep(bool) override { endSession({}); }

    QString finish(Report &report) override
    {
        report.partial |= m_part != Part::Outside;
        endSession({});
        m_ledger.addTo(report);
        return m_met || !m_ledger.isEmpty() ? u"pytest-log"_s : QString();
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

    static bool isTotals(Bytes text)
    {
        if (text.starts_with("no tests ran in "))
            return true;
        if (!consumeInteger(text) || !holds(text, " in ") || !(text.ends_with('s') || text.ends_with(')')))
            return false;
        const Bytes word = before(before(trimmed(text), " "), ",");
        return holds(" passed failed skipped xfailed xpassed error errors deselected warning warnings ",
                     std::string(" ").append(word) + ' ');
    }

    void enterPart(Bytes title, const LogLine &line)
    {
        if (title == "test session starts") {
            endSession({});
            m_part = Part::Progress;
        } else if (title == "FAILURES" || title == "ERRORS") {
            m_part = Part::Failures;
        } else if (title == "short test summary info") {
            m_part = Part::Summary;
        } else if (m_part == Part::Failures && !holds(title, "summary") && title != "PASSES"
                   && !holds(title, "durations")) {
            readFailures(line);
        } else if (m_part == Part::Failures) {
            m_part = Part::Other;
        }
        m_met |= m_part != Part::Outside;
    }

    void readOutcome(Bytes text, qint64 line)
    {
        // xdist: [gw1] [ 50%] PASSED id
        while (text.starts_with('[') && holds(text, "] "))
            text = after(text, "] ");
        if (const std::optional<TestStatus> status = consumePytestWord(text)) {
            const Bytes id = consumeNodeId(text);
            // With `-s` a test's own output comes between its name and its outcome.
            const std::string name = id.empty() ? std::exchange(m_awaited, {}) : std::string(id);
            if (!name.empty() && (m_part != Part::Summary || !id.empty()))
                tell(name, *status, line, consume(text, "- ") ? text : Bytes());
        } else if (const Bytes id = consumeNodeId(text); holds(id, "::")) {
            if (text.starts_with("<- "))
                text = after(text.substr(3), " ");
            const std::optional<TestStatus> outcome = consumePytestWord(text);
            m_awaited = outcome || m_part != Part::Progress ? Bytes() : id;
            if (outcome)
                tell(id, *outcome, line, {});
        }
    }

    void tell(Bytes id, TestStatus status, qint64 line, Bytes message)
    {
        const auto [known, isNew] = m_reportedIndexes.try_emplace(std::string(id), m_reported.size());
        Reported &reported =
            isNew ? m_reported.emplace_back(Reported{std::string(id), status, line}) : m_reported[known->second];
        reported.rerun |= status == TestStatus::Flaky;
        // An error in teardown follows a pass, and outranks it.
        if (reported.status != TestStatus::Failed && status != TestStatus::Flaky)
            reported.status = status;
        if (!message.empty())
            reported.message = decoded(message);
    }

    void readFailures(const LogLine &line)
    {
        Bytes title = ruledTitle(trimmed(line.text), '_');
        if (title.empty() || title.starts_with("_ ")) {
            if (m_section)
                m_section->output.addLine(line.text);
            return;
        }
        m_teardownErrors += int(title.starts_with("ERROR at teardown of "));
        for (const Bytes stage : {"ERROR at setup of ", "ERROR at teardown of ", "ERROR collecting "})
            consume(title, stage);
        m_section = &m_sections.emplace(title, Section{line.number, FailureOutput(m_context.facts)})->second;
    }

    void recordReported(const Reported &reported)
    {
        const bool recovered = reported.rerun && reported.status == TestStatus::Passed;
        // A rerun with no outcome after it has only failed so far.
        const TestStatus status = recovered ? TestStatus::Flaky
                                  : reported.status == TestStatus::Flaky && m_part == Part::Progress
                                      ? TestStatus::Failed
                                      : reported.status;
        TestLedger::Entry *entry = m_ledger.record(reported.id, status, reported.line);
        if (!entry || status != TestStatus::Failed)
            return;
        const std::string title = sectionTitleOf(reported.id);
        // Namesakes in different files have their sections in the order of the tests.
        if (const auto section = m_sections.lower_bound(title);
            section != m_sections.end() && section->first == title) {
            if (entry->wantsOutput())
                entry->explain(section->second.output, {}, section->second.line);
            m_sections.erase(section);
        }
        m_titles.push_back(title);
        if (entry->result.message.isEmpty())
            entry->result.message = reported.message;
    }

    void endSession(Bytes totals)
    {
        // pytest counts a test that passed and then failed to tear down twice.
        qint64 passed =
            pytestCount(totals, " passed") + pytestCount(totals, " xpassed") - std::exchange(m_teardownErrors, 0);
        qint64 skipped = pytestCount(totals, " skipped") + pytestCount(totals, " xfailed");
        bool namesPasses = false;
        for (const Reported &reported : m_reported) {
            recordReported(reported);
            namesPasses |= reported.status == TestStatus::Passed;
            passed -= int(reported.status == TestStatus::Flaky);
            skipped -= int(reported.status == TestStatus::Skipped);
        }
        // With no summary, a section is all that names a failure.
        for (const std::string &title : m_titles)
            m_sections.erase(title);
        for (const auto &[title, section] : m_sections) {
            if (TestLedger::Entry *entry = m_ledger.record(title, TestStatus::Failed, section.line))
                entry->explain(section.output, {}, section.line);
        }
        m_ledger.recordUnnamed(TestStatus::Passed, namesPasses ? 0 : passed);
        m_ledger.recordUnnamed(TestStatus::Skipped, skipped);
        m_part = Part::Outside;
        m_reported.clear();
        m_reportedIndexes.clear();
        m_titles.clear();
        m_sections.clear();
        m_section = nullptr;
        m_awaited.clear();
    }

    LogContext &m_context;
    TestLedger m_ledger;
    bool m_met = false;
    Part m_part = Part::Outside;
    std::vector<Reported> m_reported;
    std::map<std::string, size_t> m_reportedIndexes;
    std::vector<std::string> m_titles; ///< of the sections that belong to a test that was told
    std::multimap<std::string, Section> m_sections;
    Section *m_section = nullptr;
    qint64 m_teardownErrors = 0;
    std::string m_awaited;
};

} // namespace

std::unique_ptr<LogReader> makePytestLogReader(LogContext &context)
{
    return std::make_unique<PytestLogReader>(context);
}

} // namespace prdesk
