#include "workflows/sync/syncstate.h"

#include "domain/tr.h"
#include "github/client.h"
#include "github/pagesize.h"
#include "store/database.h"
#include "store/records.h"
#include "workflows/sync/intake.h"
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
    field("historySince", state.historySince);
    field("historyVersion", state.historyVersion);
    field("teamsReadAt", state.teamsReadAt);
    field("teamsOf", state.teamsOf);
}

void describe(PageSize &size, auto &&field)
{
    field("pulls", size.pulls);
    field("inner", size.inner);
    field("cautiousFor", size.cautiousFor);
}

Result<SyncState> loadSyncState(Workspace &workspace)
{
    Result<SyncState> state = Records(workspace.cache()).get<SyncState>(u"sync"_s, {});
    PRDESK_TRY(state);
    if (const QString version = fetchVersion(workspace); state->historyVersion != version) {
        state->historyVersion = version;
        state->historyCursor.clear();
        state->historyDone = 0;
        state->historyComplete = false;
        state->historySince = {};
    }
    return state;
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

Result<void> withPageSizes(Workspace &workspace, const std::function<Result<void>()> &work)
{
    Records records(workspace.cache());
    PageSizes &sizes = workspace.github().pageSizes();
    const Result<QMap<QString, PageSize>> known = records.get<QMap<QString, PageSize>>(u"page-sizes"_s, {});
    PRDESK_TRY(known);
    sizes.recall(*known);
    Result<void> outcome = work();
    if (const QMap<QString, PageSize> found = sizes.all(); found != *known) {
        if (Result<void> saved = records.put(u"page-sizes"_s, {}, found); outcome)
            return saved;
    }
    return outcome;
}

bool isWithinAnHour(const QDateTime &time)
{
    const qint64 age = time.secsTo(QDateTime::currentDateTimeUtc());
    return time.isValid() && age >= 0 && age < 3600;
}

} // namespace prdesk
