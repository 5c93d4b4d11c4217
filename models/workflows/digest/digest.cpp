#include "workflows/digest/digest.h"

#include "domain/profile/profile.h"
#include "rules/ci/checks.h"
#include "rules/template/templatebook.h"
#include "workflows/ci/health.h"
#include "workflows/findings.h"
#include "workflows/pulls.h"
#include "workflows/review/followups.h"
#include "workflows/sync/syncstate.h"
#include "workflows/workspace.h"

#include <algorithm>

namespace prdesk {
namespace {

bool lacksResults(const PullRequest &pull, const CiFindings &findings, const CiSettings &settings)
{
    if (pull.checks.isEmpty())
        return pull.rollup != CiState::None;
    return std::ranges::any_of(findings.checks, [&settings](const JudgedCheck &judged) {
        return judged.availability != Availability::Read && judged.check.finished && judged.state != CheckState::Skipped
               && (judged.state == CheckState::Failing
                   || matchesAny(settings.benchmarkChecks, checkTitle(judged.check)));
    });
}

/// Of the open pull requests, and those merged in the span.
Result<void> digestResults(Digest &digest, Workspace &workspace, const QList<SummaryPtr> &rows, const Task &task)
{
    for (const SummaryPtr &row : rows) {
        if (row->state != PullState::Open && (row->state != PullState::Merged || !digest.span.contains(row->closedAt)))
            continue;
        PRDESK_TRY(task.proceed());
        const Result<PullRequest> pull = cachedPull(workspace, row->number);
        PRDESK_TRY(pull);
        const Result<CiFindings> findings = gatherFindings(workspace, *pull, FindingsDepth::Verdicts);
        PRDESK_TRY(findings);
        if (lacksResults(*pull, *findings, workspace.profile().ci))
            (row->state == PullState::Open ? digest.withoutResults : digest.mergedWithoutResults).append(row->number);
        QList<Comparison> regressed;
        for (const JudgedBenchmark &benchmark : findings->benchmarks) {
            if (benchmark.comparison.verdict == BenchmarkVerdict::Regressed)
                regressed.append(benchmark.comparison);
        }
        std::ranges::stable_sort(regressed, std::greater(),
                                 [](const Comparison &one) { return std::abs(one.changePct.value_or(0)); });
        if (!regressed.isEmpty())
            digest.regressions.append({row, regressed});
    }
    return {};
}

} // namespace

Result<Digest> loadDigest(Workspace &workspace, const QDateTime &since, const Task &task)
{
    const Result<SyncState> state = loadSyncState(workspace);
    PRDESK_TRY(state);
    const Result<QList<SummaryPtr>> rows = loadSummaries(workspace, Which::All, task);
    PRDESK_TRY(rows);
    Digest digest{.repo = workspace.repo(),
                  .span = {since.toUTC(), QDateTime::currentDateTimeUtc()},
                  .syncedAt = state->syncedAt,
                  .historyComplete = state->historyComplete,
                  .historySince = state->historySince};
    digestRows(digest, *rows, workspace.templates().taxonomy());
    PRDESK_TRY(digestResults(digest, workspace, *rows, task));

    const Result<CiHealth> health = loadCiHealth(workspace, task);
    PRDESK_TRY(health);
    digest.incidents = health->incidents;
    // When one was mended is not kept, so a mended one is news until its start is two periods old.
    digest.incidents.removeIf(
        [start = digest.span.previous().from](const Incident &one) { return one.fixed && one.since < start; });

    const Result<QList<FollowUp>> followUps = loadFollowUps(workspace, task);
    PRDESK_TRY(followUps);
    digest.followUps = *followUps;
    digest.followUps.removeIf([](const FollowUp &one) { return !one.discussion.isDueFollowUp(); });
    return digest;
}

} // namespace prdesk
