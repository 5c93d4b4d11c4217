#include "live/resultfiles/logpages.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "results/logs/logfile.h"

namespace prdesk {
namespace {

constexpr qsizetype keptLogPages = 256;
constexpr qsizetype mostCopiedCharacters = 20'000'000;

QStringList inertPage(const LogFile &log, qsizetype page)
{
    QStringList lines = log.readPage(page);
    for (QString &line : lines)
        line = inertText(line);
    return lines;
}

QString logStretch(const LogFile &log, const LogPosition &from, const LogPosition &to)
{
    QString text;
    for (qsizetype page = log.pageOf(from.line); page <= log.pageOf(to.line); ++page) {
        qint64 number = log.firstLineOf(page);
        if (text.size() > mostCopiedCharacters)
            return text + Tr::tr("[Too much to copy: cut before line %1.]").arg(number);
        for (const QString &line : inertPage(log, page)) {
            if (number >= from.line && number <= to.line)
                text += (number == to.line ? line.left(to.column) : line + u'\n')
                            .mid(number == from.line ? from.column : 0);
            ++number;
        }
    }
    return text;
}

} // namespace

LogPages::LogPages(std::shared_ptr<WorkerThreads> threads, QObject *parent)
    : QObject(parent), m_jobs(std::move(threads)), m_pages(keptLogPages)
{}

void LogPages::open(const QString &path, const std::function<void(const Result<void> &)> &done,
                    const Jobs::OnProgress &onProgress)
{
    m_jobs.run(
        Jobs::Lane::Slow, this, [path](const Task &task) { return LogFile::open(path, task); },
        [this, done](const Result<std::shared_ptr<const LogFile>> &log) {
            m_log = log.value_or({});
            done(log ? Result<void>() : log.error());
        },
        onProgress);
}

qint64 LogPages::lineCount() const
{
    return m_log->lineCount();
}

std::optional<QString> LogPages::line(qint64 number)
{
    const qsizetype page = m_log->pageOf(number);
    if (const QStringList *lines = m_pages.object(page))
        return lines->value(number - m_log->firstLineOf(page));
    if (!m_awaited.contains(page)) {
        m_awaited.insert(page);
        m_jobs.run(
            Jobs::Lane::Quick, this, [log = m_log, page](const Task &) { return inertPage(*log, page); },
            [this, page](const QStringList &lines) {
                m_awaited.remove(page);
                m_pages.insert(page, new QStringList(lines));
                emit pageArrived();
            });
    }
    return std::nullopt;
}

void LogPages::readStretch(const LogPosition &from, const LogPosition &to,
                           const std::function<void(const QString &)> &done)
{
    m_jobs.run(
        Jobs::Lane::Quick, this, [log = m_log, from, to](const Task &) { return logStretch(*log, from, to); }, done);
}

void LogPages::findErrors(const OnLines &done)
{
    m_jobs.run(
        Jobs::Lane::Slow, this, [log = m_log](const Task &task) { return log->findErrors(task).value_or({}); }, done);
}

Job LogPages::findText(const QString &text, const OnLines &done, const Jobs::OnProgress &onProgress)
{
    return m_jobs.run(
        Jobs::Lane::Slow, this,
        [log = m_log, text](const Task &task) { return log->findText(text, task).value_or({}); }, done, onProgress);
}

bool LogPages::isCutShort(const QList<qint64> &found)
{
    return found.size() >= LogFile::mostFoundLines;
}

} // namespace prdesk
