#include "domain/tr.h"
#include "results/core/readlimits.h"
#include "results/logs/ctestlines.h"
#include "results/logs/ctestprogress.h"
#include "results/logs/testrun.h"

#include <algorithm>
#include <deque>
#include <map>
#include <set>

namespace prdesk {
namespace {

/// CTest's console output: several runs, perhaps at once, and the retries of a script around them.
class CtestLogReader : public LogReader
{
public:
    explicit CtestLogReader(LogContext &context)
        : m_context(context),
          m_failedBanners(context.patterns(context.settings.failedBanners)),
          m_recoveredBanners(context.patterns(context.settings.recoveredBanners)),
          m_run(context, u"ctest-log"_s),
          m_ledger(m_run.ledger())
    {}

    Cues cues() const override
    {
        Cues cues{" Test #",
                  " Test  ",
                  "\nStart ",
                  "\nTest project ",
                  "\ntest ",
                  "% tests passed",
                  "No tests were found",
                  "The following tests ",
                  ": Test command: ",
                  "==========",
                  "[ RUN      ] "};
        m_failedBanners.addCuesTo(cues);
        m_recoveredBanners.addCuesTo(cues);
        return cues;
    }

    Wants read(const LogLine &line) override
    {
        if (m_run.isInner())
            return Wants::Cues;
        if (line.echo || !(readVerbose(line) || readProgress(line) || readList(line)))
            readOutput(line);
        return m_capturing || m_listPatience > 0 || !m_verbose.empty() ? Wants::NextLine : Wants::Cues;
    }

    void endStep(StepEnd end) override
    {
        for (const CtestProgress::Started &test : m_progress.takeRunning()) {
            if (!m_run.isOpen())
                m_context.steps.addGap({Gap::Kind::UnfinishedRunner, test.line, decoded(test.name)});
            else if (m_run.blamesRunningTest(end, test.line))
                record({.name = test.name, .reason = neverEndedMessage().toStdString(), .id = test.id}, test.line);
        }
        closeFailures();
        // A log that has all the results of a run is whole, though it lacks the summary.
        m_run.abandon(end == StepEnd::LogEnded && !m_moreToCome ? StepEnd::Interrupted : end);
        const Counts counts = std::exchange(m_counts, {});
        m_run.addUnnamedFailures(counts.counted - std::max(counts.told, counts.listed),
                                 {counts.summary, counts.summaryLine}, counts.told + counts.listed == 0);
        m_listPatience = 0;
        m_verbose.clear();
    }

    QString finish(Report &report) override
    {
        applyJobVerdict();
        m_ledger.addTo(report);
        return m_met || !m_ledger.isEmpty() ? u"ctest-log"_s : QString();
    }

private:
    enum class List { Ctest, FailedJob, Recovered };

    struct Failure
    {
        TestLedger::Entry *entry;
        QString reason;
        qint64 line;
        FailureOutput output;
    };

    /// Of the failures in a step. Its runs may be interleaved, so only their sums can be compared.
    struct Counts
    {
        qint64 counted = 0;
        qint64 told = 0;
        qint64 listed = 0;
        std::string summary;
        qint64 summaryLine = 0;
    };

    /// How many other lines may stand in a list, or between a banner and its list.
    static constexpr int listPatience = 4;
    static constexpr size_t mostOpenFailures = 8;
    static constexpr size_t mostVerboseTests = 256;
    static constexpr size_t mostComparedNames = 2000;

    bool readProgress(const LogLine &line)
    {
        if (const std::optional<CtestOutcome> started = ctestStart(line.text)) {
            openRun(line, true);
            if (!line.unended)
                m_progress.start(*started, line.number);
        } else if (const std::optional<CtestOutcome> outcome = CtestOutcome::fromResultLine(line.text)) {
            openRun(line, outcome->moreToCome);
            m_progress.end(*outcome);
            record(*outcome, line.number);
        } else if (line.text.starts_with("Test project ")) {
            openRun(line, true);
        } else if (holds(line.text.substr(0, 20), "% tests passed") || line.text.starts_with("No tests were found")) {
            m_met = true;
            closeFailures();
            m_run.finish(line);
            if (Bytes figure = after(line.text, "passed, "); const qint64 failed = consumeInteger(figure).value_or(0)) {
                m_counts.counted += std::min(failed, readlimits::results);
                m_counts.summary = line.text.substr(0, 200);
                m_counts.summaryLine = line.number;
            }
        } else {
            return false;
        }
        return true;
    }

    void openRun(const LogLine &line, bool moreToCome)
    {
        m_run.open(line);
        m_run.setOuter(true);
        m_moreToCome = moreToCome;
    }

    void record(const CtestOutcome &outcome, qint64 line)
    {
        TestLedger::Entry *entry = m_run.record(outcome.name, outcome.status, line, outcome.seconds);
        auto verbose = m_verbose.extract(outcome.id);
        m_capturing = false;
        if (outcome.status != TestStatus::Failed)
            return;
        ++m_counts.told;
        m_current = nullptr;
        if (!entry || !entry->wantsOutput())
            return;
        if (m_failures.size() == mostOpenFailures)
            closeOldestFailure();
        m_current =
            &m_failures.emplace_back(Failure{entry, decoded(outcome.reason).simplified(), line,
                                             verbose ? std::move(verbose.mapped()) : FailureOutput(m_context.facts)});
        m_capturing = verbose.empty();
    }

    /// With `-V`, each line of output comes before the result, behind its test's number.
    bool readVerbose(const LogLine &line)
    {
        Bytes text = line.text;
        const bool announced = consume(text, "test ");
        const std::optional<qint64> id = consumeInteger(text);
        if (!id || !(announced ? text.empty() : consume(text, ":")))
            return false;
        if ((announced || text.starts_with(" Test command: ")) && m_verbose.size() < mostVerboseTests) {
            m_verbose.insert_or_assign(*id, FailureOutput(m_context.facts));
            return true;
        }
        const auto output = m_verbose.find(*id);
        if (output == m_verbose.end())
            return false;
        consume(text, " ");
        output->second.addLine(text);
        return true;
    }

    /// Output follows its result, but the lines of another run may cut in. Only failed tests print, so a report
    /// that goes on after such a line belongs to the last of them, or to the one that it names.
    void readOutput(const LogLine &line)
    {
        if (m_failures.empty())
            return;
        const std::optional<UnittestCase> heading = UnittestCase::fromHeading(line.text);
        if (heading || line.text.ends_with(" failed")) {
            const TestLedger::Entry *named =
                m_ledger.find(heading ? before(heading->owner, ".") : before(line.text, " "));
            const auto failure = std::find_if(m_failures.rbegin(), m_failures.rend(),
                                              [named](const Failure &open) { return open.entry == named; });
            if (failure != m_failures.rend())
                m_current = &*failure;
        }
        m_capturing = m_current != nullptr;
        if (m_capturing)
            m_current->output.addLine(line.text);
    }

    bool readList(const LogLine &line)
    {
        if (m_failedBanners.first(line.text)) {
            openList(List::FailedJob);
        } else if (m_recoveredBanners.first(line.text)) {
            openList(List::Recovered);
        } else if (line.text.starts_with("The following tests ")) {
            const bool underBanner = m_listPatience > 0 && m_listIsEmpty;
            if (underBanner || holds(line.text, "FAILED:") || holds(line.text, "did not run:"))
                openList(underBanner ? m_list : List::Ctest);
            m_listsSkips = holds(line.text, "did not run:");
        } else if (m_listPatience == 0) {
            return false;
        } else if (const std::optional<CtestOutcome> outcome = CtestOutcome::fromListEntry(line.text)) {
            addListed(*outcome, line.number);
        } else {
            --m_listPatience;
            return false;
        }
        m_context.steps.claim(line);
        return true;
    }

    void openList(List list)
    {
        m_list = list;
        m_listPatience = listPatience;
        m_listIsEmpty = true;
    }

    void addListed(const CtestOutcome &outcome, qint64 line)
    {
        m_listPatience = listPatience;
        m_listIsEmpty = false;
        TestLedger::Entry *entry = m_ledger.find(outcome.name);
        // CTest's result line for a missing program reads like a skip; only its list says that it failed.
        const bool skipped = outcome.reason == "Not Run" && m_listsSkips;
        const bool failed = outcome.status == TestStatus::Failed && !skipped;
        m_counts.listed += int(failed && m_list == List::Ctest);
        // The log may have lost the result line, or a script may have kept it to itself.
        if (!entry || (failed && entry->status() == TestStatus::Skipped)) {
            const TestStatus status = !failed                     ? TestStatus::Skipped
                                      : m_list == List::Recovered ? TestStatus::Flaky
                                                                  : TestStatus::Failed;
            entry = m_run.record(outcome.name, status, line);
            if (entry)
                entry->result.message = decoded(outcome.reason);
        }
        if (entry && m_list != List::Ctest)
            (m_list == List::FailedJob ? m_failedJob : m_recovered).insert(entry);
    }

    void closeOldestFailure()
    {
        const Failure &failure = m_failures.front();
        failure.entry->explain(failure.output, failure.reason, failure.line);
        m_failures.pop_front();
    }

    void closeFailures()
    {
        while (!m_failures.empty())
            closeOldestFailure();
        m_current = nullptr;
        m_capturing = false;
    }

    /// Scripts filter their last list by substring, so `test_foo_v2` rides along with `test_foo`. It failed the job
    /// itself only if it failed as often: in every run but the last.
    bool ridesAlong(const TestLedger::Entry &entry) const
    {
        return m_failedJob.size() <= mostComparedNames
               && std::any_of(m_failedJob.begin(), m_failedJob.end(), [&entry](const TestLedger::Entry *other) {
                      return other != &entry && entry.result.name.contains(other->result.name)
                             && entry.failures < std::max<qint64>(2, other->failures + other->passes - 1);
                  });
    }

    void applyJobVerdict()
    {
        // A banner cannot make a test that never passed flaky.
        for (TestLedger::Entry *entry : m_recovered)
            entry->lastRunFailed &= entry->passes == 0;
        for (TestLedger::Entry *entry : m_failedJob)
            entry->lastRunFailed = entry->lastRunFailed || !ridesAlong(*entry);
    }

    LogContext &m_context;
    LinePatterns m_failedBanners;
    LinePatterns m_recoveredBanners;
    TestRun m_run;
    TestLedger &m_ledger;
    CtestProgress m_progress;
    Counts m_counts;
    bool m_met = false;
    bool m_moreToCome = false;

    std::deque<Failure> m_failures;
    Failure *m_current = nullptr;
    bool m_capturing = false;
    std::map<qint64, FailureOutput> m_verbose;

    List m_list = List::Ctest;
    int m_listPatience = 0;
    bool m_listIsEmpty = true;
    bool m_listsSkips = false;
    std::set<TestLedger::Entry *> m_failedJob;
    std::set<TestLedger::Entry *> m_recovered;
};

} // namespace

std::unique_ptr<LogReader> makeCtestLogReader(LogContext &context)
{
    return std::make_unique<CtestLogReader>(context);
}

} // namespace prdesk
