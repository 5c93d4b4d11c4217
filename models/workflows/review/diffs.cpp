#include "workflows/review/diffs.h"

#include "domain/tr.h"
#include "github/filechanges.h"
#include "rules/versions/replay.h"
#include "store/diffstore.h"
#include "workflows/review/texts.h"
#include "workflows/workspace.h"

#include <QSet>

#include <algorithm>

namespace prdesk {

namespace {

/// So many files' texts are in memory at a time.
constexpr qsizetype filesAtOnce = 40;

QString endOfRange(const PullRequest &pull, const DiffRange &range)
{
    return range.until.isEmpty() ? pull.headOid : range.until;
}

Result<PullVersion> fetchVersion(Workspace &workspace, const PullRequest &pull, const QString &commit, const Task &task)
{
    const Result<CommitComparison> listed = compareCommits(workspace.github(), baseRefOf(pull), commit, task);
    PRDESK_TRY(listed);
    PullVersion version{commit, listed->mergeBase, listed->files, !listed->cutShort};
    if (version.complete)
        return version;

    // A comparison cannot be paged, but the files of the head can, and so can those of each commit.
    if (commit == pull.headOid) {
        const Result<PullDiff> whole = loadDiff(workspace, pull, {}, task);
        PRDESK_TRY(whole);
        if (whole->head == commit)
            return PullVersion{commit, version.mergeBase, whole->files, !whole->cutShort};
    }
    const Result<QList<FileChange>> touched = fetchTouchedFiles(workspace.github(), version.mergeBase, commit, task);
    PRDESK_TRY(touched);
    std::ranges::copy_if(*touched, std::back_inserter(version.files), [&listed](const FileChange &file) {
        return std::ranges::count(listed->files, file.path, &FileChange::path) == 0;
    });
    return version;
}

Result<void> compareVersions(Workspace &workspace, const PullVersion &earlier, const PullVersion &later, PullDiff &diff,
                             const Task &task)
{
    diff.oldCommit = later.mergeBase;
    diff.replayed = earlier.mergeBase != later.mergeBase;
    QList<FileHistory> histories = fileHistories(earlier, later, {});
    // A file that has left the pull request may be one that the base branch renamed.
    if (diff.replayed && std::ranges::any_of(histories, [](const FileHistory &file) { return !file.listed; })) {
        const Result<CommitComparison> base =
            compareCommits(workspace.github(), earlier.mergeBase, later.mergeBase, task);
        PRDESK_TRY(base);
        histories = fileHistories(earlier, later, base->files);
    }
    for (qsizetype start = 0; start < histories.size(); start += filesAtOnce) {
        task.report(Tr::tr("Comparing files"), start, histories.size());
        const QList<FileHistory> some = histories.mid(start, filesAtOnce);
        QList<FileAt> needed;
        for (const FileHistory &history : some)
            needed += history.needs();
        const Result<FileTexts> texts = loadTexts(workspace, needed, task);
        PRDESK_TRY(texts);
        for (const FileHistory &history : some) {
            const std::optional<NotedChange> change = changeOf(history, *texts);
            if (change)
                diff.files << change->file;
            if (change && change->note != FileNote::None)
                diff.notes.insert(change->file.path, change->note);
        }
    }
    return {};
}

Result<PullDiff> fetchWholeDiff(Workspace &workspace, const PullRequest &pull, const Task &task)
{
    const Result<ChangedFiles> changed = fetchPullFiles(workspace.github(), pull, task);
    PRDESK_TRY(changed);
    return PullDiff{.head = changed->head, .base = pull.base, .files = changed->files, .cutShort = changed->cutShort};
}

Result<PullDiff> fetchRange(Workspace &workspace, const PullRequest &pull, const DiffRange &range, const Task &task)
{
    constexpr int mostListedFiles = 3000;
    PullDiff diff{.head = endOfRange(pull, range), .base = pull.base, .since = range.since, .oldCommit = range.since};
    if (diff.since == diff.head)
        return diff;
    if (!range.since.isEmpty()) {
        const Result<CommitComparison> direct = compareCommits(workspace.github(), diff.since, diff.head, task);
        if (!direct && direct.error().kind == Error::Kind::NotFound) {
            Result<PullDiff> whole = loadDiff(workspace, pull, {.until = range.until}, task);
            PRDESK_TRY(whole);
            whole->since = range.since;
            whole->rewritten = true;
            return whole;
        }
        // After a rebase this holds all that the base branch did, which GitHub may refuse as too much.
        if (!direct && direct.error().kind != Error::Kind::Refused)
            return direct.error();
        if (direct && direct->straight && !direct->cutShort) {
            diff.files = direct->files;
            return diff;
        }
    }
    const Result<PullVersion> later = fetchVersion(workspace, pull, diff.head, task);
    PRDESK_TRY(later);
    const Result<PullVersion> earlier = range.since.isEmpty() ? PullVersion{later->mergeBase, later->mergeBase}
                                                              : fetchVersion(workspace, pull, range.since, task);
    PRDESK_TRY(earlier);
    diff.cutShort = !later->complete && later->files.size() >= mostListedFiles;
    PRDESK_TRY(compareVersions(workspace, *earlier, *later, diff, task));
    return diff;
}

} // namespace

std::optional<PullDiff> storedDiff(Workspace &workspace, const PullRequest &pull, const DiffRange &range)
{
    std::optional<PullDiff> diff = DiffStore(workspace.cache()).diff(pull.number, range);
    return diff && diff->head == endOfRange(pull, range) && diff->base == pull.base ? diff : std::nullopt;
}

Result<PullDiff> loadDiff(Workspace &workspace, const PullRequest &pull, const DiffRange &range, const Task &task)
{
    if (std::optional<PullDiff> stored = storedDiff(workspace, pull, range))
        return std::move(*stored);
    DiffStore store(workspace.cache());
    Result<PullDiff> fetched =
        range == DiffRange{} ? fetchWholeDiff(workspace, pull, task) : fetchRange(workspace, pull, range, task);
    if (fetched) {
        PRDESK_TRY(store.putDiff(pull.number, range, *fetched));
        return fetched;
    }
    std::optional<PullDiff> earlier = store.diff(pull.number, range);
    if (!earlier)
        return fetched;
    earlier->problem = fetched.error().message;
    return std::move(*earlier);
}

Result<PullDiff> withPatches(Workspace &workspace, const PullRequest &pull, PullDiff diff, const QStringList &paths,
                             const Task &task)
{
    if (paths.isEmpty())
        return diff;
    const Result<QString> old =
        diff.oldCommit.isEmpty() ? loadMergeBase(workspace, pull, diff.head, task) : diff.oldCommit;
    PRDESK_TRY(old);
    QList<FileChange *> files;
    const QSet<QString> wanted(paths.begin(), paths.end());
    for (FileChange &file : diff.files) {
        if (wanted.contains(file.path))
            files << &file;
    }
    for (qsizetype start = 0; start < files.size(); start += filesAtOnce) {
        task.report(Tr::tr("Comparing files"), start, files.size());
        const QList<FileChange *> some = files.mid(start, filesAtOnce);
        QList<FileAt> needed;
        for (const FileChange *file : some)
            needed += {{*old, oldPathOf(*file)}, {diff.head, file->path}};
        const Result<FileTexts> texts = loadTexts(workspace, needed, task);
        PRDESK_TRY(texts);
        for (FileChange *file : some) {
            const FileText before = texts->value({*old, oldPathOf(*file)});
            const FileText after = texts->value({diff.head, file->path});
            const bool unread = (before.kind == FileText::Kind::Absent && file->status != u"added")
                                || (after.kind == FileText::Kind::Absent && file->status != u"removed");
            const NotedChange change = unread ? NotedChange{*file, FileNote::Whole}
                                              : changeBetween(oldPathOf(*file), before, file->path, after);
            file->patch = change.file.patch;
            file->additions = change.file.additions;
            file->deletions = change.file.deletions;
            diff.notes.insert(file->path, change.note);
        }
    }
    return diff;
}

} // namespace prdesk
