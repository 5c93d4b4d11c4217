#pragma once

#include "domain/profile/writelimits.h"

#include <QList>

namespace prdesk {

/// The earliest time for the next write, given those of the last hour, oldest first. All are in milliseconds.
qint64 nextWriteTime(const QList<qint64> &attempts, const WriteLimits &limits);

} // namespace prdesk
