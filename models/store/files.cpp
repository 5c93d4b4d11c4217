#include "store/files.h"

#include "domain/tr.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

namespace prdesk {

namespace {

Error unreadableFile(const QFile &file, const QString &name)
{
    return {Error::Kind::BadInput, Tr::tr("Cannot read %1: %2.").arg(name, file.errorString())};
}

/// A pipe gives only what has arrived so far, so a short read is not the end.
Result<QByteArray> readToEnd(QFile &file, const QString &name, qint64 maxBytes)
{
    constexpr qint64 chunkBytes = 1 << 20;
    QByteArray bytes;
    while (file.size() <= maxBytes && bytes.size() <= maxBytes) {
        const QByteArray chunk = file.read(chunkBytes);
        if (file.error() != QFile::NoError)
            return unreadableFile(file, name);
        if (chunk.isEmpty())
            return bytes;
        bytes += chunk;
    }
    const QString limit = QLocale().formattedDataSize(maxBytes, 0, QLocale::DataSizeTraditionalFormat);
    return Error{Error::Kind::BadInput, Tr::tr("%1 is larger than the limit of %2.").arg(name, limit)};
}

} // namespace

Result<void> replaceFile(const QString &path, const QByteArray &bytes)
{
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.commit())
        return {};
    return Error{Error::Kind::Storage, Tr::tr("Cannot write %1: %2.").arg(path, file.errorString())};
}

Result<QByteArray> readWholeFile(const QString &path, qint64 maxBytes)
{
    if (QFileInfo(path).isDir())
        return Error{Error::Kind::BadInput, Tr::tr("%1 is a folder. Name a file.").arg(path)};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return unreadableFile(file, path);
    return readToEnd(file, path, maxBytes);
}

Result<QByteArray> readWholeInput(qint64 maxBytes)
{
    const auto name = u"stdin"_s;
    QFile input;
    if (!input.open(stdin, QIODevice::ReadOnly))
        return unreadableFile(input, name);
    return readToEnd(input, name, maxBytes);
}

Result<std::unique_ptr<QLockFile>> awaitLock(const QString &path, const Task &task, const QString &activity)
{
    auto lock = std::make_unique<QLockFile>(path);
    // A process that was killed as it made the file left no pid to check. A living holder's file is not removed,
    // however old it is: the system's own lock on it prevents that.
    lock->setStaleLockTime(std::chrono::seconds(2));
    while (!lock->tryLock()) {
        if (lock->error() != QLockFile::LockFailedError)
            return Error{
                Error::Kind::Storage,
                Tr::tr("Cannot create %1. Check that the disk has room and the folder is writable.").arg(path)};
        if (!activity.isEmpty())
            task.report(activity);
        PRDESK_TRY(task.sleep(std::chrono::milliseconds(100)));
    }
    return lock;
}

} // namespace prdesk
