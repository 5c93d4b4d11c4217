#include "workflows/review/rounds.h"

#include "github/client.h"
#include "rules/review/answers.h"
#include "rules/versions/diffwording.h"
#include "workflows/pulls.h"
#include "workflows/review/diffs.h"
#include "workflows/review/texts.h"
#include "workflows/workspace.h"

namespace prdesk {

namespace {

/// With a patch for each file that one of the threads is on.
Result<PullDiff> diffForThreads(Workspace &workspace, const PullRequest &pull, const QString &since,
                                const QList<ReviewThread> &threads, const Task &task)
{
    const Result<PullDiff> diff = loadDiff(workspace, pull, {since}, task);
    PRDESK_TRY(diff);
    QStringList lacking;
    for (const ReviewThread &thread : threads) {
        if (const FileChange *file = changeOfOldPath(*diff, thread.path); file && lacksPatch(*diff, *file))
            lacking << file->path;
    }
    return withPatches(workspace, pull, *diff, lacking, task);
}

/// The round is of use without them, so it does not fail with them.
void addConflicts(Workspace &workspace, const PullRequest &pull, Round &round, const Task &task)
{
    const QStringList paths = round.rest.notes.keys(FileNote::Conflict);
    const PullDiff whole = paths.isEmpty() ? PullDiff() : loadDiff(workspace, pull, {}, task).value_or({});
    for (const FileChange &file : whole.files) {
        if (whole.head == round.rest.head && paths.contains(file.path))
            round.conflicts.insert(file.path, file.patch);
    }
}

Result<void> fetchOneAhead(Workspace &workspace, int number, const Task &task)
{
    const Result<PullDetail> detail = loadDetail(workspace, number);
    PRDESK_TRY(detail);
    const Result<PullDiff> whole = loadDiff(workspace, detail->pull, {}, task);
    PRDESK_TRY(whole);
    if (!whole->problem.isEmpty())
        return Error{Error::Kind::Offline, whole->problem};
    PRDESK_TRY(loadRound(workspace, detail->pull, asksToCheck(*detail, workspace.repository().viewer), task));
    return {};
}

} // namespace

Result<Round> loadRound(Workspace &workspace, const PullRequest &pull, const QStringList &asks, const Task &task)
{
    const QString reviewed = lastReviewedCommit(pull, workspace.repository().viewer);
    QMap<QString, QList<ReviewThread>> threadsByCommit{{reviewed, {}}};
    for (const ReviewThread &thread : pull.threads) {
        if (asks.contains(thread.id))
            threadsByCommit[thread.originalCommit] << thread;
    }
    threadsByCommit.remove({});

    QMap<QString, AskedCode> code;
    PullDiff sinceReview{.head = pull.headOid};
    for (auto entry = threadsByCommit.cbegin(); entry != threadsByCommit.cend(); ++entry) {
        const Result<PullDiff> diff = diffForThreads(workspace, pull, entry.key(), entry.value(), task);
        PRDESK_TRY(diff);
        if (entry.key() == reviewed)
            sinceReview = *diff;
        QList<FileAt> ends;
        for (const ReviewThread &thread : entry.value()) {
            const FileChange *file = changeOfOldPath(*diff, thread.path);
            ends += {{entry.key(), thread.path}, {diff->head, file ? file->path : thread.path}};
        }
        const bool comparable = !diff->rewritten && diff->since != diff->head;
        const Result<FileTexts> texts = comparable ? loadTexts(workspace, ends, task) : FileTexts();
        PRDESK_TRY(texts);
        for (const ReviewThread &thread : entry.value()) {
            const FileText before = texts->value(ends.takeFirst());
            code.insert(thread.id, codeOfAsk(thread, *diff, before, texts->value(ends.takeFirst())));
        }
    }
    Round round = roundOf(code, sinceReview);
    addConflicts(workspace, pull, round, task);
    return round;
}

QList<int> fetchDiffsAhead(Workspace &workspace, const QList<int> &numbers, const Task &task)
{
    QList<int> finished;
    for (const int number : numbers) {
        if (!task.proceed() || workspace.github().shortOfRequestsUntil().isValid())
            break;
        if (const Result<void> fetched = fetchOneAhead(workspace, number, task);
            !fetched && fetched.error().isTransient())
            continue;
        finished << number;
    }
    return finished;
}

} // namespace prdesk
