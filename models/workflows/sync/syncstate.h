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
    QDateTime historySince; ///< short of that: all that changed since then has been fetched
    QString historyVersion; ///< with which its walk began
    QDateTime teamsReadAt;
    QString teamsOf; ///< whose they are
};

/// History counts as not begun where it was fetched with another version.
Result<SyncState> loadSyncState(Workspace &workspace);
Result<void> editSyncState(Workspace &workspace, const std::function<void(SyncState &)> &edit);

/// Runs `work` with the page sizes that worked before, and keeps those that it finds, even if it fails.
Result<void> withPageSizes(Workspace &workspace, const std::function<Result<void>()> &work);

/// For how long what seldom changes is taken from the cache. False after the clock was set back.
bool isWithinAnHour(const QDateTime &time);

} // namespace prdesk
