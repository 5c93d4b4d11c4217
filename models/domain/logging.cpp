#include "domain/logging.h"

namespace prdesk {

Q_LOGGING_CATEGORY(appLog, "prdesk.app", QtInfoMsg)
Q_LOGGING_CATEGORY(networkLog, "prdesk.network", QtInfoMsg)
Q_LOGGING_CATEGORY(syncLog, "prdesk.sync", QtInfoMsg)
Q_LOGGING_CATEGORY(ciLog, "prdesk.ci", QtInfoMsg)
Q_LOGGING_CATEGORY(outboxLog, "prdesk.outbox", QtInfoMsg)

} // namespace prdesk
