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
    makeCtestLogReader,      makeGtestLogReader,   makePytestLogReader,      makeUnittestLogReader,
    makeGbenchConsoleReader, makeGbenchCsvReader,  makeHouseBenchmarkReader, makeHouseTestReader,
    makeGateReader,          makeBuildErrorReader, makeBypassReader,
};

/// Shows each line to the few readers that care for it. A set of readers is a bit for each.
class LogDispatcher
{
public:
    explicit LogDispatcher(LogContext &context)
    {
        for (const auto make : logReaderMakers) {
            const quint32 bit = 1U << m_readers.size();
            for (const std::string &cue : m_readers.emplace_back(make(context))->cues())
                m_cues.add(cue, bit);
        }
    }

    void show(const LogLine &line)
    {
        quint32 waiting = std::exchange(m_following, 0) | (line.echo ? 0 : m_cues.find(line.text));
        for (; waiting != 0; waiting &= waiting - 1) {
            const int index = std::countr_zero(waiting);
            if (m_readers[index]->read(line) == LogReader::Wants::NextLine)
                m_following |= 1U << index;
        }
    }

    void endStep(bool failed)
    {
        m_following = 0;
        for (const auto &reader : m_readers)
            reader->endStep(failed);
    }

    Report finish()
    {
        Report report;
        for (const auto &reader : m_readers) {
            if (const QString format = reader->finish(report); report.format.isEmpty())
                report.format = format;
        }
        return report;
    }

private:
    std::vector<std::unique_ptr<LogReader>> m_readers;
    CueSet m_cues;
    quint32 m_following = 0;
};

} // namespace

Result<Report> readLog(ByteStream &stream, const LogSettings &settings)
{
    using Kind = ActionsFrame::Kind;
    LogContext context{settings, FailureFacts(settings)};
    LogDispatcher dispatcher(context);
    LineSplitter lines(stream);
    ActionsFrame frame;
    while (lines.next()) {
        Bytes text = lines.text();
        const Kind kind = frame.classify(text, lines.raw());
        if (kind == Kind::Output || kind == Kind::Echo)
            dispatcher.show({text, lines.number(), kind == Kind::Echo, lines.endedMidLine()});
        else if (kind != Kind::Framing)
            dispatcher.endStep(kind == Kind::StepFailed);
    }
    if (lines.metEndlessLine()) {
        return Error{Error::Kind::BadInput,
                     Tr::tr("Line %1 is longer than %2 MiB, which is the limit. Check that this is a log.")
                         .arg(lines.number())
                         .arg(readlimits::lineBytes / readlimits::mebibyte)};
    }
    Report report = dispatcher.finish();
    if (report.format.isEmpty() && frame.sawTimestamps())
        report.format = u"job-log"_s;
    return report;
}

} // namespace prdesk
