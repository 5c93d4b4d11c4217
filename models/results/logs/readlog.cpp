#include "results/logs/readlog.h"

#include "domain/tr.h"
#include "results/core/readlimits.h"
#include "results/logs/actionsframe.h"
#include "results/logs/linesplitter.h"
#include "results/logs/logreader.h"

#include <array>
#include <bit>

namespace prdesk {
namespace {

/// The first that meets its format names the log's.
constexpr std::array logReaderMakers{
    makeCtestLogReader,        makeGtestLogReader,      makePytestLogReader,    makeUnittestLogReader,
    makeCatch2LogReader,       makeGbenchConsoleReader, makeGbenchCsvReader,    makePytestBenchmarkTableReader,
    makeCatch2BenchmarkReader, makeLlamaBenchReader,    makeBenchdnnPerfReader, makeHouseBenchmarkReader,
    makeHouseTestReader,       makeGateReader,          makeBypassReader,
};

/// Shows each line to the few readers that care for it. A set of readers is a bit for each.
class LogDispatcher
{
public:
    explicit LogDispatcher(LogContext &context) : m_context(context), m_steps(context.steps)
    {
        for (const auto make : logReaderMakers) {
            const quint32 bit = 1U << m_readers.size();
            for (const std::string &cue : m_readers.emplace_back(make(context))->cues())
                m_cues.add(cue, bit);
        }
        for (const std::string &cue : m_steps.cues())
            m_cues.add(cue, stepsBit);
    }

    void show(const LogLine &line)
    {
        m_steps.prepare(line);
        const quint32 found = line.echo ? 0 : m_cues.find(line.text);
        const bool cued = (found & stepsBit) != 0;
        if (cued && m_steps.saysStepFailed(line)) {
            failStep(line, StepEnd::Failed);
            return;
        }
        for (quint32 waiting = std::exchange(m_following, 0) | (found & ~stepsBit); waiting != 0;
             waiting &= waiting - 1) {
            const int index = std::countr_zero(waiting);
            if (m_readers[index]->read(line) == LogReader::Wants::NextLine)
                m_following |= 1U << index;
        }
        m_steps.read(line, cued);
    }

    void beginStep(const QString &name)
    {
        endStep(StepEnd::Passed);
        m_steps.beginStep(name);
    }

    void failStep(const LogLine &line, StepEnd end)
    {
        m_steps.prepareFailure(line);
        endStep(end);
        m_steps.failStep(line);
    }

    Report finish()
    {
        endStep(StepEnd::LogEnded);
        Report report{.partial = m_context.endedInRun};
        for (const auto &reader : m_readers) {
            if (const QString format = reader->finish(report); report.format.isEmpty())
                report.format = format;
        }
        m_steps.finish(report);
        return report;
    }

private:
    static constexpr quint32 stepsBit = 1U << logReaderMakers.size();

    void endStep(StepEnd end)
    {
        m_following = 0;
        for (const auto &reader : m_readers)
            reader->endStep(end);
    }

    LogContext &m_context;
    StepAccounts &m_steps;
    std::vector<std::unique_ptr<LogReader>> m_readers;
    CueSet m_cues;
    quint32 m_following = 0;
};

} // namespace

Result<Report> readLog(ByteStream &stream, ReadContext &reading)
{
    using Kind = ActionsFrame::Kind;
    LogContext context(reading);
    LogDispatcher dispatcher(context);
    LineSplitter lines(stream);
    ActionsFrame frame;
    while (lines.next()) {
        LogLine line{.text = lines.text(), .number = lines.number(), .unended = lines.endedMidLine()};
        const Kind kind = frame.classify(line.text, lines.raw());
        line.echo = kind == Kind::Echo;
        line.error = kind == Kind::Error;
        if (kind == Kind::Output || line.echo || line.error) {
            dispatcher.show(line);
            if (qint64(lines.raw().size()) >= readlimits::keptLineBytes)
                context.steps.noteCutLine(line);
        } else if (kind == Kind::StepFailed || kind == Kind::StepInterrupted) {
            dispatcher.failStep(line, kind == Kind::StepFailed ? StepEnd::Failed : StepEnd::Interrupted);
        } else {
            if (kind == Kind::StepBegan)
                dispatcher.beginStep(decoded(frame.command()));
            if (line.text.starts_with("shell: "))
                context.steps.noteScript();
        }
    }
    if (lines.metEndlessLine()) {
        return Error{Error::Kind::BadInput,
                     Tr::tr("Line %1 is longer than %2 MiB, which is the limit. Check that this is a log.")
                         .arg(lines.number())
                         .arg(readlimits::lineBytes / readlimits::mebibyte)};
    }
    Report report = dispatcher.finish();
    if (report.format.isEmpty() && (frame.sawTimestamps() || !report.account.steps.isEmpty()))
        report.format = u"job-log"_s;
    return report;
}

} // namespace prdesk
