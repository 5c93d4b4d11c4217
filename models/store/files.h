#pragma once

#include "domain/result.h"

#include <QByteArray>

namespace prdesk {

/// Writes the whole file or leaves it as it was.
Result<void> replaceFile(const QString &path, const QByteArray &bytes);

/// Refuses a file of more than `maxBytes` without reading it. Pipes are read too.
Result<QByteArray> readWholeFile(const QString &path, qint64 maxBytes);

} // namespace prdesk
