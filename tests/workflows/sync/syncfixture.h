#pragma once

#include "support/paths.h"
#include "support/sandbox.h"
#include "support/standin.h"
#include "workflows/pulls.h"
#include "workflows/sync/setaside.h"
#include "workflows/sync/sync.h"
#include "workflows/workspace.h"

#include <memory>

namespace prdesk {

/// A stand-in, and an empty workspace that talks to it.
struct SyncFixture
{
    explicit SyncFixture(const QStringList &options = {}) : github(options) {}
    static QStringList world(const QString &name) { return {u"--world"_s, testPath(u"fixtures/sync/"_s + name)}; }

    Result<void> sync(Retry retry = Retry::Now) const { return syncRecent(*workspace, {}, Sweep::All, retry); }
    Result<void> syncAll() const
    {
        PRDESK_TRY(sync());
        return syncHistory(*workspace, {}, {});
    }
    PullRequest pull(int number) const { return cachedPull(*workspace, number).value_or({}); }
    PullSummary row(int number) const
    {
        const SummaryPtr found = loadSummaries(*workspace, {number}).value_or({}).value(0);
        return found ? *found : PullSummary();
    }
    QList<int> setAside() const { return loadSetAside(*workspace).value_or({}).keys(); }
    /// The rows that have no details.
    QList<int> listedOnly() const
    {
        QList<int> numbers;
        for (const SummaryPtr &one : loadSummaries(*workspace, Which::All).value_or({})) {
            if (one->listedOnly)
                numbers << one->number;
        }
        return numbers;
    }
    int count(const char *what) const { return github.stats().value(QLatin1StringView(what)).toInt(); }
    /// Without moving `updatedAt`.
    void patchQuietly(int number, QJsonObject fields) const
    {
        fields.insert(u"touch", false);
        github.patchPull(number, fields);
    }

    StandIn github;
    Sandbox sandbox;
    std::shared_ptr<Workspace> workspace = sandbox.openWorkspace();
};

} // namespace prdesk
