#pragma once

#include "domain/task.h"

#include <QUrl>

namespace prdesk {

/// Fetches a signed link into a file, as Transport::download describes it. The link must be https, or plain http on
/// loopback. After a transient error the file keeps what arrived, and the next call carries on from there.
Result<void> downloadFile(const QUrl &url, const QString &path, qint64 maxBytes, const Task &task);

} // namespace prdesk
