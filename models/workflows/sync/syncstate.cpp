#include "workflows/sync/syncstate.h"

#include "domain/tr.h"
#include "store/database.h"
#include "store/records.h"
#include "workflows/workspace.h"

namespace prdesk {

void describe(SyncState &state, auto &&field)
{
    field("watermark", state.watermark);
    field("syncedAt", state.syncedAt);
    field("openCursor", state.openCursor);
    field("openListed", state.openListed);
    field("historyCursor", state.historyCursor);
    field("historyDone", state.historyDone);
    field("historyComplete", state.historyComplete);
}

Result<SyncState> loadSyncState(Workspace &workspace)
{
    return Records(workspace.cache()).get<SyncState>(u"sync"_s, {});
}

Result<void> editSyncState(Workspace &workspace, const std::function<void(SyncState &)> &edit)
{
    return workspace.cache().transaction([&]() -> Result<void> {
        Result<SyncState> state = loadSyncState(workspace);
        PRDESK_TRY(state);
        edit(*state);
        return Records(workspace.cache()).put(u"sync"_s, {}, *state);
    });
}

} // namespace prdesk
