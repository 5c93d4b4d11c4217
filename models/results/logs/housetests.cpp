#include "domain/tr.h"
#include "results/core/measurements.h"
#include "results/logs/testrun.h"

#include <QSet>

#include <algorithm>
#include <deque>

namespace prdesk {
namespace {

using Match = QRegularExpressionMatch;

std::string capturedBytes(const Match &match, QStringView group)
{
    return match.captured(group).simplified().toStdString();
}

/// Follows one runner that the profile describes. One with no summary has no runs: each of its lines stands alone.
class HouseRunner
{
public:
    HouseRunner(const HouseTestFormat &format, LogContext &context)
        : m_format(format),
          m_context(context),
          m_run(context, format.format),
          m_starts(context.patterns(format.starts)),
          m_headings(context.patterns(format.headings)),
          m_lines(context.patterns(format.lines)),
          m_outputs(context.patterns(format.outputs)),
          m_lists(context.patterns(format.lists)),
          m_items(context.patterns(format.items)),
          m_summaries(context.patterns(format.summaries))
    {
        for (const LinePatterns *patterns : {&m_starts, &m_headings, &m_lines, &m_outputs, &m_lists, &m_summaries})
            patterns->addCuesTo(m_cues);
        // A pattern with no quick cue is tried only during a run.
        if (hasRuns())
            m_readsWholeRun = std::erase_if(m_cues, [](Bytes cue) { return !CueSet::isQuick(cue); }) > 0;
    }

    const Cues &cues() const { return m_cues; }

    /// True if it wants the next line.
    bool read(const LogLine &line)
    {
        if (hasRuns() && m_run.isInner())
            return false;
        // A line that is cut short may give half a name.
        const bool isWhole = !line.echo && !(line.unended && hasRuns() && !m_summaries.first(line.text));
        if (!(isWhole && readKnownLine(line))) {
            if (m_failure)
                m_failure->output.addLine(line.text);
            else if (const auto output = m_begun.find(m_running); output != m_begun.end())
                output->second.addLine(line.text);
        }
        return m_failure || m_listed || (m_run.isOpen() && (m_readsWholeRun || !m_running.empty()));
    }

    void endStep(StepEnd end)
    {
        closeFailure();
        if (m_run.isOpen() && !m_running.empty() && m_run.blamesRunningTest(end, m_runningLine)) {
            const Match heading = m_heading;
            record(std::string(m_running), TestStatus::Failed, heading, {.number = m_runningLine});
            if (m_failure)
                m_failure->message = neverEndedMessage();
            closeFailure();
        }
        m_run.abandon(end);
        forgetRunning();
        m_listed.reset();
    }

    /// Gives the name of the format if it was met.
    QString finish(Report &report)
    {
        const qsizetype first = report.tests.size();
        m_run.ledger().addTo(report);
        if (m_format.modules)
            dropModulesWithCases(report.tests, first);
        return m_run.ledger().isEmpty() ? QString() : m_format.format;
    }

private:
    struct Failure
    {
        TestLedger::Entry *entry;
        qint64 line;
        QString message;
        FailureOutput output;
    };

    bool hasRuns() const { return !m_format.summaries.isEmpty(); }

    static void dropModulesWithCases(QList<TestResult> &tests, qsizetype first)
    {
        QSet<QString> parts;
        for (const TestResult &test : std::as_const(tests).first(first)) {
            if (test.status == TestStatus::Failed || test.status == TestStatus::Flaky) {
                const QStringList own = test.name.split(u'.');
                parts.unite({own.begin(), own.end()});
            }
        }
        const auto hasCases = [&parts](const TestResult &test) { return parts.contains(test.name.section(u'.', -1)); };
        tests.erase(std::remove_if(tests.begin() + first, tests.end(), hasCases), tests.end());
    }

    std::optional<TestStatus> statusOf(const Match &match) const
    {
        const QString word = match.captured(u"status").toLower();
        if (!word.isEmpty() && !m_format.statuses.contains(word))
            return std::nullopt;
        return m_format.statuses.value(word, m_format.status);
    }

    void open(const LogLine &line)
    {
        if (!hasRuns() || m_run.isOpen())
            return;
        m_run.open(line);
        m_run.setOuter(m_format.wraps);
        m_counted = 0;
    }

    bool readKnownLine(const LogLine &line)
    {
        if (m_listed && readItems(decoded(line.text), line))
            return true;
        m_listed.reset();
        if (const auto result = m_lines.first(line.text); result && readResult(*result, line))
            return true;
        if (const auto summary = m_summaries.first(line.text)) {
            readSummary(*summary, line);
        } else if (const auto start = m_starts.first(line.text)) {
            endStep(StepEnd::Passed);
            open(line);
            readHeading(*start, line);
        } else if (const auto heading = m_headings.first(line.text)) {
            readHeading(*heading, line);
        } else if (const auto output = m_outputs.first(line.text)) {
            closeFailure();
            if (TestLedger::Entry *entry = m_run.ledger().find(capturedBytes(*output, u"name"), m_suite)) {
                entry->result.message.clear();
                m_failure.emplace(Failure{entry, line.number, {}, FailureOutput(m_context.facts)});
            }
        } else if (const auto list = m_lists.first(line.text)) {
            closeFailure();
            m_listed = statusOf(*list);
            // The names stand in this line, or else in those below.
            if (m_listed && readItems(decoded(line.text).mid(list->capturedEnd()), line))
                m_listed.reset();
            claimIfMet(line);
        } else {
            return false;
        }
        return true;
    }

    void claimIfMet(const LogLine &line)
    {
        if (!m_run.ledger().isEmpty())
            m_context.steps.claim(line);
    }

    void readHeading(const Match &heading, const LogLine &line)
    {
        constexpr size_t mostBegunTests = 256;
        closeFailure();
        if (heading.hasCaptured(u"suite"))
            m_suite = capturedBytes(heading, u"suite");
        if (heading.hasCaptured(u"place"))
            m_place = heading.captured(u"place");
        if (!heading.hasCaptured(u"name"))
            return;
        if (m_format.starts.isEmpty())
            open(line);
        m_heading = heading;
        m_running = capturedBytes(heading, u"name");
        m_runningLine = line.number;
        if (m_begun.size() == mostBegunTests)
            m_begun.clear();
        if (m_run.isOpen())
            m_begun.try_emplace(m_running, m_context.facts);
    }

    bool readResult(const Match &result, const LogLine &line)
    {
        const std::string name = result.hasCaptured(u"name") ? capturedBytes(result, u"name") : m_running;
        const std::optional<TestStatus> status = statusOf(result);
        if (name.empty() || !status)
            return false;
        closeFailure();
        // A summary may be followed by results that it repeats.
        if (!m_run.ledger().find(name, m_suite))
            open(line);
        record(name, *status, result, line);
        m_context.steps.claim(line);
        return true;
    }

    void record(const std::string &name, TestStatus status, const Match &match, const LogLine &line)
    {
        auto begun = m_begun.extract(name);
        if (name == m_running)
            m_running.clear();
        const TestLedger::Entry *known = m_run.ledger().find(name, m_suite);
        if (known && known->lastRunFailed && status == TestStatus::Passed && !m_format.retries)
            return;
        const double seconds = finiteNumber(match.capturedView(u"seconds")).value_or(0);
        TestLedger::Entry *entry = m_run.record(name, status, line.number, seconds, m_suite);
        if (!entry)
            return;
        TestResult &test = entry->result;
        if (test.operatorName.isEmpty())
            test.operatorName = match.captured(u"operator");
        if (test.place.isEmpty())
            test.place = match.hasCaptured(u"place") ? match.captured(u"place") : m_place;
        if (test.dtype.isEmpty())
            test.dtype = match.captured(u"dtype");
        if (status != TestStatus::Failed || entry->failures > 1)
            return;
        const QString message = match.captured(u"message").trimmed();
        if (!m_run.isOpen()) {
            test.message = message;
            test.excerpt = quoted(line);
            return;
        }
        m_failure.emplace(
            Failure{entry, line.number, message, begun ? std::move(begun.mapped()) : FailureOutput(m_context.facts)});
        m_failure->output.addLine(line.text);
    }

    bool readItems(const QString &text, const LogLine &line)
    {
        const QList<Match> items = m_items.each(text);
        for (const Match &item : items) {
            const std::string name = capturedBytes(item, u"name");
            const TestLedger::Entry *known = m_run.ledger().find(name, m_suite);
            if (!name.empty() && (!known || known->status() != *m_listed))
                m_run.record(name, *m_listed, line.number, 0, m_suite);
            m_context.steps.claim(line);
        }
        return !items.isEmpty();
    }

    void readSummary(const Match &summary, const LogLine &line)
    {
        closeFailure();
        forgetRunning();
        const auto figure = [&summary](QStringView group) { return summary.capturedView(group).toLongLong(); };
        qint64 failed = summary.hasCaptured(u"total") ? figure(u"total") - figure(u"passed") : 0;
        // A word such as FAIL counts as one.
        for (const QStringView group : {u"failed", u"errors"})
            failed += finiteNumber(summary.capturedView(group)) ? figure(group) : int(summary.hasCaptured(group));
        const std::string name = capturedBytes(summary, u"name");
        const bool wasOpen = m_run.isOpen();
        if (!wasOpen && failed <= 0 && name.empty()) {
            claimIfMet(line);
            return;
        }
        if (!name.empty()) {
            // What is summed up stands for its tests where none of them is named.
            if (failed > 0 ? m_run.namedFailures() == 0 : m_run.namedPasses() == 0)
                m_run.record(name, failed > 0 ? TestStatus::Failed : TestStatus::Passed, line.number);
        } else if (wasOpen && m_run.namedPasses() == 0) {
            m_run.ledger().recordUnnamed(TestStatus::Passed, figure(u"passed"));
        }
        m_run.addUnnamedFailures(failed - std::max(m_run.namedFailures(), m_counted), line, m_run.namedFailures() == 0);
        m_counted = std::max(m_counted, failed);
        m_run.finish(line);
        if (!name.empty()) {
            m_run.forgetCounts();
            m_counted = 0;
        }
    }

    void closeFailure()
    {
        if (m_failure)
            m_failure->entry->explain(m_failure->output, m_failure->message, m_failure->line);
        m_failure.reset();
    }

    void forgetRunning()
    {
        m_running.clear();
        m_begun.clear();
    }

    const HouseTestFormat &m_format;
    LogContext &m_context;
    TestRun m_run;
    LinePatterns m_starts;
    LinePatterns m_headings;
    LinePatterns m_lines;
    LinePatterns m_outputs;
    LinePatterns m_lists;
    LinePatterns m_items;
    LinePatterns m_summaries;
    Cues m_cues;
    bool m_readsWholeRun = false;

    std::string m_suite;
    QString m_place;
    Match m_heading;
    std::string m_running; ///< named by the last heading, and with no outcome yet
    qint64 m_runningLine = 0;
    std::map<std::string, FailureOutput> m_begun;
    std::optional<Failure> m_failure;
    std::optional<TestStatus> m_listed; ///< of the list that is being read
    qint64 m_counted = 0;               ///< the most failures that a line of the summary has counted
};

/// The runners that a profile describes.
class HouseTestReader : public LogReader
{
public:
    explicit HouseTestReader(LogContext &context)
    {
        for (const HouseTestFormat &format : context.settings.tests)
            m_runners.emplace_back(format, context);
    }

    Cues cues() const override
    {
        Cues cues;
        for (const HouseRunner &runner : m_runners)
            cues.insert(cues.end(), runner.cues().begin(), runner.cues().end());
        return cues;
    }

    Wants read(const LogLine &line) override
    {
        const auto isHeld = [&line](Bytes cue) { return holdsCue(line.text, cue); };
        m_following.resize(m_runners.size());
        for (size_t index = 0; index < m_runners.size(); ++index) {
            HouseRunner &runner = m_runners[index];
            if (m_following[index] || std::any_of(runner.cues().begin(), runner.cues().end(), isHeld))
                m_following[index] = runner.read(line);
        }
        return std::find(m_following.begin(), m_following.end(), true) != m_following.end() ? Wants::NextLine
                                                                                            : Wants::Cues;
    }

    void endStep(StepEnd end) override
    {
        m_following.clear();
        for (HouseRunner &runner : m_runners)
            runner.endStep(end);
    }

    QString finish(Report &report) override
    {
        QString first;
        for (HouseRunner &runner : m_runners) {
            if (const QString format = runner.finish(report); first.isEmpty())
                first = format;
        }
        return first;
    }

private:
    std::deque<HouseRunner> m_runners;
    std::vector<bool> m_following;
};

} // namespace

std::unique_ptr<LogReader> makeHouseTestReader(LogContext &context)
{
    return std::make_unique<HouseTestReader>(context);
}

} // namespace prdesk
