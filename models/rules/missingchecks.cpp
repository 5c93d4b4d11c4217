#include "rules/missingchecks.h"

#include "domain/tr.h"

#include <algorithm>

namespace prdesk {

QList<Check> runsWithoutJobs(const QList<Check> &runs, const QList<Check> &checks)
{
    static const QStringList harmless{u"SUCCESS"_s, u"SKIPPED"_s, u"NEUTRAL"_s, u"STALE"_s};
    QList<Check> rows;
    for (Check run : runs) {
        const bool held = run.outcome == u"ACTION_REQUIRED" || run.outcome == u"WAITING";
        const bool replaced = std::ranges::any_of(runs, [&](const Check &other) {
            return other.name == run.name && other.event == run.event
                   && (other.startedAt > run.startedAt || (!held && other.runId > run.runId));
        });
        // A run that somebody started by hand, or a schedule, is no check of the pull request.
        const bool isCheck = run.event == u"push" || run.event.startsWith(u"pull_request");
        if (replaced || !isCheck || harmless.contains(run.outcome)
            || std::ranges::find(checks, run.runId, &Check::runId) != checks.end())
            continue;
        if (held) {
            run.outcome = u"ACTION_REQUIRED"_s;
            run.finished = false;
            run.completedAt = {};
        }
        rows << run;
    }
    return rows;
}

QList<Check> expectedChecks(const QStringList &required, const QList<Check> &checks)
{
    QList<Check> rows;
    for (const QString &name : required) {
        // The row of a whole run bears its workflow's name, which a job may share.
        const auto bearsIt = [&name](const Check &check) {
            return check.name == name && (check.id != 0 || check.runId == 0);
        };
        if (std::ranges::none_of(checks, bearsIt))
            rows.append({.source = Check::Source::Status, .name = name, .outcome = u"EXPECTED"_s, .required = true});
    }
    return rows;
}

} // namespace prdesk
