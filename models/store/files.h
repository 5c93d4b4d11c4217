#pragma once

#include "domain/task.h"

#include <QLockFile>

#include <memory>

#include <QByteArray>

namespace prdesk {

/// Writes the whole file or leaves it as it was.
Result<void> replaceFile(const QString &path, const QByteArray &bytes);

/// Refuses a file of more than `maxBytes` without reading it. Pipes are read too.
Result<QByteArray> readWholeFile(const QString &path, qint64 maxBytes);
/// The same for the standard input.
Result<QByteArray> readWholeInput(qint64 maxBytes);

/// Waits until no other thread or process holds the lock, reporting `activity` meanwhile if it is given. Only the
/// death of its holder frees a lock, however long the work takes.
Result<std::unique_ptr<QLockFile>> awaitLock(const QString &path, const Task &task, const QString &activity = {});

} // namespace prdesk
