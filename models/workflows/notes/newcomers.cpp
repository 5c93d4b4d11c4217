#include "workflows/notes/newcomers.h"

#include "domain/tr.h"
#include "store/records.h"
#include "workflows/pulls.h"
#include "workflows/sync/syncstate.h"
#include "workflows/workspace.h"

#include <algorithm>

namespace prdesk {
namespace {

/// In the cache's records: by the key of a pull request, whether it was its author's first.
constexpr QLatin1StringView firstPullsKind("notes-first-pulls");
using FirstPulls = QMap<QString, bool>;

/// The cache settles it for those whom it has seen before, and for all once it has the whole history.
Result<void> settleFirstPulls(Workspace &workspace, const QList<SummaryPtr> &unsettled, FirstPulls &known,
                              const Task &task)
{
    const Result<QList<SummaryPtr>> history = loadSummaries(workspace, Which::Closed, task);
    PRDESK_TRY(history);
    const Result<SyncState> state = loadSyncState(workspace);
    PRDESK_TRY(state);
    QHash<QString, QDateTime> firstMerges;
    for (const SummaryPtr &pull : *history) {
        if (pull->state == PullState::Merged)
            firstMerges.insert(pull->author, std::min(pull->closedAt, firstMerges.value(pull->author, pull->closedAt)));
    }
    QList<EarlierWork> questions;
    QStringList asked;
    for (const SummaryPtr &pull : unsettled) {
        const bool seenBefore = firstMerges.value(pull->author, pull->closedAt) < pull->closedAt;
        if (seenBefore || state->historyComplete) {
            known.insert(changeKey(pull->number), !seenBefore);
            continue;
        }
        const Result<PullRequest> whole = cachedPull(workspace, pull->number);
        PRDESK_TRY(whole);
        questions.append({pull->author, pull->closedAt, whole->landedByClosing});
        asked.append(changeKey(pull->number));
    }
    const QList<bool> answers = fetchEarlierWork(workspace.github(), questions, task);
    for (qsizetype index = 0; index < answers.size(); ++index)
        known.insert(asked[index], !answers[index]);
    return task.proceed();
}

} // namespace

Result<QStringList> findNewcomers(Workspace &workspace, const QList<Change> &changes,
                                  const QHash<int, RangePull> &pulls, Freshness freshness, const Task &task)
{
    QMap<QString, SummaryPtr> earliest;
    for (const Change &change : changes) {
        const SummaryPtr pull = pulls.value(change.number).summary;
        if (!pull || pull->state != PullState::Merged || pull->author != change.contributor
            || change.omission == Omission::AlreadyReleased)
            continue;
        if (SummaryPtr &first = earliest[pull->author]; !first || pull->closedAt < first->closedAt)
            first = pull;
    }
    Records records(workspace.cache());
    Result<FirstPulls> known = records.get<FirstPulls>(firstPullsKind, firstPullsKind);
    PRDESK_TRY(known);
    QList<SummaryPtr> unsettled = earliest.values();
    unsettled.removeIf([&](const SummaryPtr &pull) { return known->contains(changeKey(pull->number)); });
    if (!unsettled.isEmpty() && freshness == Freshness::Current) {
        PRDESK_TRY(settleFirstPulls(workspace, unsettled, *known, task));
        PRDESK_TRY(records.put(firstPullsKind, firstPullsKind, *known));
    }
    QStringList newcomers;
    for (const SummaryPtr &pull : std::as_const(earliest)) {
        if (known->value(changeKey(pull->number)))
            newcomers.append(pull->author);
    }
    return newcomers;
}

} // namespace prdesk
