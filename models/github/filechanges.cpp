#include "github/filechanges.h"

#include "domain/tr.h"
#include "github/client.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QMap>
#include <QUrl>

#include <algorithm>

namespace prdesk {

namespace {

constexpr qsizetype mostComparedFiles = 300;

QString pathSegment(const QString &text)
{
    return QString::fromLatin1(QUrl::toPercentEncoding(text));
}

QList<FileChange> decodeFileChanges(const QJsonArray &files)
{
    QList<FileChange> changes;
    for (const QJsonValue file : files) {
        changes.append({.path = file[u"filename"].toString(),
                        .previousPath = file[u"previous_filename"].toString(),
                        .status = file[u"status"].toString(),
                        .additions = file[u"additions"].toInt(),
                        .deletions = file[u"deletions"].toInt(),
                        .patch = file[u"patch"].toString()});
    }
    return changes;
}

QString comparePath(const QString &from, const QString &to)
{
    return u"/compare/%1...%2"_s.arg(pathSegment(from), pathSegment(to));
}

bool isMergeCommit(const QJsonValue &commit)
{
    return commit[u"parents"].toArray().size() > 1;
}

Result<QList<FileChange>> fetchCommitFiles(Client &client, const QString &oid, const Task &task)
{
    const Result<QJsonArray> files = client.getAll(u"/commits/"_s + pathSegment(oid), u"files"_s, task);
    PRDESK_TRY(files);
    return decodeFileChanges(*files);
}

} // namespace

Result<ChangedFiles> fetchPullFiles(Client &client, const PullRequest &pull, const Task &task)
{
    constexpr int mostAttempts = 3;
    const QString path = u"/pulls/%1"_s.arg(pull.number);
    QString head = pull.headOid;
    // The pages name no commit, so they are those of a head only if it was the same before and after.
    for (int attempt = 0; attempt < mostAttempts; ++attempt) {
        const Result<QJsonArray> files = client.getAll(path + u"/files"_s, {}, task);
        PRDESK_TRY(files);
        const Result<QJsonValue> now = client.get(path, task);
        PRDESK_TRY(now);
        if (const QString before = std::exchange(head, (*now)[u"head"][u"sha"].toString()); before == head)
            return ChangedFiles{head, decodeFileChanges(*files), files->size() < (*now)[u"changed_files"].toInt()};
    }
    return Error{Error::Kind::TimedOut, Tr::tr("Commits kept arriving while the diff was read. Try again.")};
}

Result<CommitComparison> compareCommits(Client &client, const QString &from, const QString &to, const Task &task)
{
    const Result<QJsonValue> reply = client.get(comparePath(from, to), task);
    PRDESK_TRY(reply);
    const QJsonArray files = (*reply)[u"files"].toArray();
    const QJsonArray commits = (*reply)[u"commits"].toArray();
    return CommitComparison{.mergeBase = (*reply)[u"merge_base_commit"][u"sha"].toString(),
                            .files = decodeFileChanges(files),
                            .cutShort = files.size() >= mostComparedFiles,
                            .straight = (*reply)[u"status"] == u"ahead"_s
                                        && commits.size() == (*reply)[u"total_commits"].toInt()
                                        && std::none_of(commits.begin(), commits.end(), isMergeCommit)};
}

Result<QList<FileChange>> fetchTouchedFiles(Client &client, const QString &from, const QString &to, const Task &task)
{
    const Result<QJsonArray> commits = client.getAll(comparePath(from, to), u"commits"_s, task);
    PRDESK_TRY(commits);
    QMap<QString, FileChange> touched;
    for (const QJsonValue commit : *commits) {
        if (isMergeCommit(commit))
            continue;
        const Result<QList<FileChange>> files = fetchCommitFiles(client, commit[u"sha"].toString(), task);
        PRDESK_TRY(files);
        for (const FileChange &file : *files) {
            const QString before = file.previousPath.isEmpty() ? file.path : file.previousPath;
            const QString first = touched.take(before).previousPath;
            touched.insert(file.path, {.path = file.path, .previousPath = first.isEmpty() ? file.previousPath : first});
        }
    }
    return touched.values();
}

Result<QList<FileChange>> fetchCommitChanges(Client &client, const QString &oid, const QStringList &paths,
                                             const Task &task)
{
    Result<QList<FileChange>> changes = fetchCommitFiles(client, oid, task);
    PRDESK_TRY(changes);
    changes->removeIf([&paths](const FileChange &change) {
        return !paths.contains(change.path) && !paths.contains(change.previousPath);
    });
    return changes;
}

} // namespace prdesk
