#pragma once

#include "domain/findings.h"
#include "domain/write.h"

namespace prdesk {

/// The runs that can be run again, but for those that already wait in the outbox.
QList<qint64> runsToQueue(const QList<JudgedCheck> &checks, const QList<OutboxEntry> &outbox);
/// Why there are none.
QString rerunObstacle(const QList<JudgedCheck> &checks);

} // namespace prdesk
