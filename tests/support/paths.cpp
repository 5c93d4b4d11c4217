#include "support/paths.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

namespace prdesk {

QString testPath(const QString &relative)
{
    return QStringLiteral(PRDESK_SOURCE_DIR "/tests/") + relative;
}

QString sharedPath(const QString &relative)
{
    const QString path = qEnvironmentVariable("PRDESK_SHARED", testPath(u"../../shared"_s)) + u'/' + relative;
    return QFileInfo::exists(path) ? path : QString();
}

QByteArray readFile(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qPrintable(path));
    return file.readAll();
}

void writeFile(const QString &path, const QByteArray &content)
{
    QFile file(path);
    if (!QFileInfo(path).dir().mkpath(u"."_s) || !file.open(QIODevice::WriteOnly) || file.write(content) < 0)
        qFatal("Cannot write %s", qPrintable(path));
}

} // namespace prdesk
