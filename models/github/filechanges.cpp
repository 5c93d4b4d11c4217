#include "github/filechanges.h"

#include "domain/tr.h"
#include "github/client.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QUrl>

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

} // namespace

Result<ChangedFiles> fetchPullFiles(Client &client, int number, const Task &task)
{
    const QString path = u"/pulls/%1"_s.arg(number);
    const Result<QJsonArray> files = client.getAll(path + u"/files"_s, {}, task);
    PRDESK_TRY(files);
    const Result<QJsonValue> pull = client.get(path, task);
    PRDESK_TRY(pull);
    return ChangedFiles{.head = (*pull)[u"head"][u"sha"].toString(),
                        .files = decodeFileChanges(*files),
                        .cutShort = files->size() < (*pull)[u"changed_files"].toInt()};
}

Result<ChangedFiles> fetchFilesBetween(Client &client, const QString &fromOid, const QString &headOid, const Task &task)
{
    const Result<QJsonValue> comparison =
        client.get(u"/compare/%1...%2?per_page=1"_s.arg(pathSegment(fromOid), pathSegment(headOid)), task);
    PRDESK_TRY(comparison);
    const QJsonArray files = (*comparison)[u"files"].toArray();
    return ChangedFiles{.head = headOid,
                        .files = decodeFileChanges(files),
                        .cutShort = files.size() >= mostComparedFiles,
                        .diverged = (*comparison)[u"behind_by"].toInt() > 0};
}

Result<QList<FileChange>> fetchCommitChanges(Client &client, const QString &oid, const QStringList &paths,
                                             const Task &task)
{
    const Result<QJsonArray> files = client.getAll(u"/commits/"_s + pathSegment(oid), u"files"_s, task);
    PRDESK_TRY(files);
    QList<FileChange> changes = decodeFileChanges(*files);
    changes.removeIf([&paths](const FileChange &change) {
        return !paths.contains(change.path) && !paths.contains(change.previousPath);
    });
    return changes;
}

} // namespace prdesk
