#include "rules/ci/reruns.h"

#include "domain/tr.h"
#include "domain/writes/kinds.h"
#include "rules/ci/checks.h"

#include <algorithm>

namespace prdesk {

QList<qint64> runsToQueue(const QList<JudgedCheck> &checks, const QList<OutboxEntry> &outbox)
{
    QList<qint64> runs = rerunnableRuns(checks);
    for (const OutboxEntry &entry : outbox) {
        if (const auto *rerun = entry.write.as<RerunFailed>(); rerun && entry.isWaiting())
            runs.removeAll(rerun->runId);
    }
    return runs;
}

QString rerunObstacle(const QList<JudgedCheck> &checks)
{
    const auto failedInActions = [](const JudgedCheck &judged) {
        return judged.check.source == Check::Source::Actions && stateOf(judged.check) == CheckState::Failing;
    };
    if (std::ranges::none_of(checks, failedInActions))
        return Tr::tr("No job of GitHub Actions has failed.");
    if (rerunnableRuns(checks).isEmpty())
        return Tr::tr("GitHub re-runs a workflow only once all its jobs have ended.");
    return Tr::tr("The re-run is waiting in the outbox.");
}

} // namespace prdesk
