#include "store/programlog.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "store/folders.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QLoggingCategory>
#include <QRegularExpression>

#include <atomic>

namespace prdesk {

namespace {

constexpr qint64 largestLog = 1 << 20;

/// Qt's message handler is a plain function, and has no other way to its log.
std::atomic<ProgramLog *> installedLog;

/// prdesk logs no credential, but an error that it passes on might repeat one.
QString withoutCredentials(QString text)
{
    static const QRegularExpression credential(
        uR"(\b(?:gh[pousr]_|github_pat_)\w+|(?<=Bearer )\S+|(?<=://)[^/\s]+(?=@)|://[^\s?]+\?\K\S+)"_s);
    return text.replace(credential, u"…"_s);
}

// Opened for each line, since several processes share the file and any of them may rotate it.
void appendLine(const QString &path, const QByteArray &line)
{
    const QFileInfo info(path);
    if (info.size() > largestLog) {
        QFile::remove(path + u".1"_s);
        QFile::rename(path, path + u".1"_s);
    }
    if (QFile file(path); QDir().mkpath(info.path()) && file.open(QIODevice::Append))
        file.write(line);
}

} // namespace

QString programLogPath(const Folders &folders)
{
    return folders.cache + u"/prdesk.log"_s;
}

ProgramLog::ProgramLog(QString path, std::function<void(const QByteArray &)> echo)
    : m_path(std::move(path)), m_echo(std::move(echo))
{
    m_writer.setMaxThreadCount(1);
    if (m_echo)
        QLoggingCategory::setFilterRules(u"prdesk.*.debug=true"_s);
    installedLog = this;
    m_previous = qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &context, const QString &message) {
        installedLog.load()->record(type, context, message);
    });
}

ProgramLog::~ProgramLog()
{
    qInstallMessageHandler(m_previous);
    if (m_echo)
        QLoggingCategory::setFilterRules({});
}

void ProgramLog::record(QtMsgType type, const QMessageLogContext &context, const QString &message)
{
    const QLatin1StringView category(context.category);
    const QString level = type == QtDebugMsg ? u"debug"_s : type == QtInfoMsg ? u"info"_s : u"warning"_s;
    const QByteArray line = u"%1 %2 %3: %4\n"_s
                                .arg(QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs), level, category,
                                     withoutCredentials(inertLine(message)))
                                .toUtf8();
    if (type == QtFatalMsg)
        appendLine(m_path, line);
    else
        m_writer.start([path = m_path, line] { appendLine(path, line); });

    if (m_echo)
        m_echo(line);
    else if (m_previous && !category.startsWith(u"prdesk."))
        m_previous(type, context, message);
}

} // namespace prdesk
