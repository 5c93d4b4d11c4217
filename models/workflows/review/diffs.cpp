#include "workflows/review/diffs.h"

#include "domain/tr.h"
#include "github/filechanges.h"
#include "store/database.h"
#include "store/formats/pullformat.h"
#include "store/records.h"
#include "workflows/workspace.h"

#include <QUrl>

#include <algorithm>

namespace prdesk {

void describe(PullDiff &diff, auto &&field)
{
    field("head", diff.head);
    field("base", diff.base);
    field("since", diff.since);
    field("files", diff.files);
    field("cutShort", diff.cutShort);
    field("rewritten", diff.rewritten);
}

namespace {

constexpr qint64 keptDiffBytes = 100 << 20;

/// A pull request keeps one diff of each kind, so that the cache does not grow with every push.
QString diffKind(const QString &since)
{
    return since.isEmpty() ? u"diff"_s : u"diff-since"_s;
}

PullDiff lastStoredDiff(Workspace &workspace, int number, const QString &since)
{
    return Records(workspace.cache()).get<PullDiff>(diffKind(since), QString::number(number)).value_or({});
}

Result<PullDiff> fetchDiff(Client &github, const PullRequest &pull, const QString &since, const Task &task)
{
    Result<ChangedFiles> changed = since.isEmpty() ? fetchPullFiles(github, pull.number, task)
                                                   : fetchFilesBetween(github, since, pull.headOid, task);
    PRDESK_TRY(changed);
    // Merging the base branch brings in other people's files.
    if (!since.isEmpty() && (changed->diverged || std::ranges::any_of(pull.commits, &Commit::merge)))
        changed->files.removeIf([&pull](const FileChange &file) { return !pull.files.contains(file.path); });
    return PullDiff{.head = changed->head,
                    .base = pull.base,
                    .since = since,
                    .files = changed->files,
                    .cutShort = changed->cutShort,
                    .rewritten = changed->diverged};
}

} // namespace

Result<void> trimDiffs(Workspace &workspace, qint64 bytes)
{
    // A record gets a new rowid whenever it is stored.
    const Result<QVariant> last = workspace.cache().value(
        u"SELECT max(id) FROM (SELECT rowid AS id, row_number() OVER newer AS place, "
        "sum(length(CAST(json AS BLOB))) OVER newer AS total FROM records WHERE kind IN ('diff', 'diff-since') "
        "WINDOW newer AS (ORDER BY rowid DESC)) WHERE total > ? AND place > 1"_s,
        {bytes});
    PRDESK_TRY(last);
    if (!last->isNull())
        PRDESK_TRY(workspace.cache().execute(
            u"DELETE FROM records WHERE kind IN ('diff', 'diff-since') AND rowid <= ?"_s, {*last}));
    return {};
}

std::optional<PullDiff> storedDiff(Workspace &workspace, const PullRequest &pull, const QString &since)
{
    PullDiff diff = lastStoredDiff(workspace, pull.number, since);
    const bool current =
        !diff.head.isEmpty() && diff.head == pull.headOid && diff.base == pull.base && diff.since == since;
    return current ? std::optional(std::move(diff)) : std::nullopt;
}

Result<PullDiff> loadDiff(Workspace &workspace, const PullRequest &pull, const QString &since, const Task &task)
{
    if (std::optional<PullDiff> stored = storedDiff(workspace, pull, since))
        return std::move(*stored);
    Result<PullDiff> fetched = fetchDiff(workspace.github(), pull, since, task);
    if (fetched) {
        PRDESK_TRY(Records(workspace.cache()).put(diffKind(since), QString::number(pull.number), *fetched));
        PRDESK_TRY(trimDiffs(workspace, keptDiffBytes));
        return fetched;
    }
    PullDiff earlier = lastStoredDiff(workspace, pull.number, since);
    if (earlier.head.isEmpty() || earlier.since != since)
        return fetched;
    earlier.problem = fetched.error().message;
    return earlier;
}

} // namespace prdesk
