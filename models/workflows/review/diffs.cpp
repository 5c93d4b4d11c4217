#include "workflows/review/diffs.h"

#include "domain/tr.h"
#include "github/client.h"
#include "github/decode.h"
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

constexpr qsizetype mostComparedFiles = 300;

/// A pull request keeps one diff of each kind, so that the cache does not grow with every push.
QString diffKind(const QString &since)
{
    return since.isEmpty() ? u"diff"_s : u"diff-since"_s;
}

PullDiff lastStoredDiff(Workspace &workspace, int number, const QString &since)
{
    return Records(workspace.cache()).get<PullDiff>(diffKind(since), QString::number(number)).value_or({});
}

QList<FileChange> filesOfDiff(const QJsonArray &json)
{
    QList<FileChange> files;
    for (const QJsonValue file : json)
        files << decodeFileChange(file.toObject());
    return files;
}

Result<PullDiff> fetchWholeDiff(Client &github, const PullRequest &pull, const Task &task)
{
    const QString path = u"/pulls/%1"_s.arg(pull.number);
    const Result<QJsonArray> files = github.getAll(path + u"/files"_s, {}, task);
    PRDESK_TRY(files);
    // The list is that of whatever the head is now, which may be newer than the cache knows.
    const Result<QJsonValue> now = github.get(path, task);
    PRDESK_TRY(now);
    return PullDiff{.head = (*now)[u"head"][u"sha"].toString(),
                    .base = pull.base,
                    .files = filesOfDiff(*files),
                    .cutShort = files->size() < (*now)[u"changed_files"].toInt()};
}

Result<PullDiff> fetchDiffSince(Client &github, const PullRequest &pull, const QString &since, const Task &task)
{
    const auto segment = [](const QString &oid) { return QString::fromLatin1(QUrl::toPercentEncoding(oid)); };
    const Result<QJsonValue> comparison =
        github.get(u"/compare/%1...%2?per_page=1"_s.arg(segment(since), segment(pull.headOid)), task);
    PRDESK_TRY(comparison);
    PullDiff diff{.head = pull.headOid,
                  .base = pull.base,
                  .since = since,
                  .files = filesOfDiff((*comparison)[u"files"].toArray()),
                  .rewritten = (*comparison)[u"behind_by"].toInt() > 0};
    diff.cutShort = diff.files.size() >= mostComparedFiles;
    // Merging the base branch brings in other people's files.
    if (diff.rewritten || std::ranges::any_of(pull.commits, &Commit::merge))
        diff.files.removeIf([&pull](const FileChange &file) { return !pull.files.contains(file.path); });
    return diff;
}

} // namespace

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
    Result<PullDiff> fetched = since.isEmpty() ? fetchWholeDiff(workspace.github(), pull, task)
                                               : fetchDiffSince(workspace.github(), pull, since, task);
    if (fetched) {
        PRDESK_TRY(Records(workspace.cache()).put(diffKind(since), QString::number(pull.number), *fetched));
        return fetched;
    }
    PullDiff earlier = lastStoredDiff(workspace, pull.number, since);
    if (earlier.head.isEmpty() || earlier.since != since)
        return fetched;
    earlier.problem = fetched.error().message;
    return earlier;
}

} // namespace prdesk
