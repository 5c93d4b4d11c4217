#pragma once

#include "domain/result.h"

#include <functional>

namespace prdesk {

class Workspace;

/// How far syncing has come. It is saved with each page, so that an interrupted sync carries on.
struct SyncState
{
    QDateTime watermark; ///< by GitHub's clock: every change before it is cached, or wanted
    QDateTime syncedAt;
    QString openCursor;
    bool openListed = false;
    QString historyCursor;
    int historyDone = 0;
    bool historyComplete = false;
};

Result<SyncState> loadSyncState(Workspace &workspace);
Result<void> editSyncState(Workspace &workspace, const std::function<void(SyncState &)> &edit);

} // namespace prdesk
