#pragma once

#include <QLoggingCategory>

namespace prdesk {

// qCDebug is for each request and shows with --verbose; qCInfo and qCWarning also reach the log file.
// Never log a token, a signed link or what people wrote.
Q_DECLARE_LOGGING_CATEGORY(appLog)
Q_DECLARE_LOGGING_CATEGORY(networkLog)
Q_DECLARE_LOGGING_CATEGORY(syncLog)
Q_DECLARE_LOGGING_CATEGORY(ciLog)
Q_DECLARE_LOGGING_CATEGORY(outboxLog)

} // namespace prdesk
