#pragma once

#include "domain/result.h"

#include <QList>

namespace prdesk {

class Workspace;

Result<void> markRead(Workspace &workspace, const QList<int> &numbers);
Result<void> markUnread(Workspace &workspace, const QList<int> &numbers);

/// With no time, until someone else writes or pushes.
Result<void> snoozePulls(Workspace &workspace, const QList<int> &numbers, const QDateTime &until);
Result<void> wakePulls(Workspace &workspace, const QList<int> &numbers);

} // namespace prdesk
