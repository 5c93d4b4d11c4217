#include "workflows/ci/downloads.h"

#include "domain/profile/profile.h"
#include "domain/tr.h"
#include "github/actions.h"
#include "github/client.h"
#include "store/files.h"
#include "workflows/workspace.h"

#include <QCryptographicHash>
#include <QDir>

namespace prdesk {

namespace {

using namespace std::chrono_literals;

QByteArray sha256OfFile(const QString &path)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    return file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result().toHex() : QByteArray();
}

Error unwritableFolder(const QString &folder)
{
    return {Error::Kind::Storage, Tr::tr("Cannot write to %1. Check its permissions and the free space.").arg(folder)};
}

} // namespace

Downloads::Downloads(Workspace &workspace)
    : m_workspace(workspace), m_folder(workspace.folders().cacheOf(workspace.repo()) + u"/logs"_s)
{}

Result<std::unique_ptr<QLockFile>> Downloads::lockRun(qint64 runId, const Task &task) const
{
    if (!QDir().mkpath(m_folder))
        return unwritableFolder(m_folder);
    return awaitLock(u"%1/run-%2.lock"_s.arg(m_folder, QString::number(runId)), task);
}

Result<QString> Downloads::fetchLog(qint64 jobId, const Task &task) const
{
    const QString file = keptLog(jobId) + u".part"_s;
    if (QFile::rename(keptLog(jobId), file))
        return file;
    PRDESK_TRY(fetch(u"/actions/jobs/%1/logs"_s.arg(jobId), file, m_workspace.profile().ci.maxLogBytes, task));
    return file;
}

Result<QString> Downloads::fetchArtifact(const Artifact &artifact, const Task &task) const
{
    const QString file = u"%1/artifact-%2.part"_s.arg(m_folder, QString::number(artifact.id));
    for (int attempt = 0; attempt < 2; ++attempt) {
        PRDESK_TRY(fetch(u"/actions/artifacts/%1/zip"_s.arg(artifact.id), file,
                         m_workspace.profile().ci.maxArtifactBytes, task));
        if (artifact.sha256.isEmpty() || sha256OfFile(file) == artifact.sha256)
            return file;
        QFile::remove(file);
    }
    return Error{Error::Kind::BadResponse, Tr::tr("It arrived damaged twice, and does not match its digest.")};
}

QString Downloads::keptLog(qint64 jobId) const
{
    return u"%1/%2.log"_s.arg(m_folder, QString::number(jobId));
}

Result<void> Downloads::keepLog(qint64 jobId) const
{
    const QString kept = keptLog(jobId);
    QFile::remove(kept);
    if (!QFile::rename(kept + u".part"_s, kept))
        return unwritableFolder(m_folder);

    const QDateTime abandoned = QDateTime::currentDateTimeUtc().addDays(-1);
    qint64 total = QFileInfo(kept).size();
    for (const QFileInfo &file : QDir(m_folder).entryInfoList({u"*.log"_s, u"*.part"_s}, QDir::Files, QDir::Time)) {
        if (file.completeBaseName().toLongLong() == jobId)
            continue;
        total += file.size();
        if (file.suffix() == u"log" ? total > m_workspace.profile().ci.keptLogBytes : file.lastModified() < abandoned)
            QFile::remove(file.filePath());
    }
    return {};
}

Result<void> Downloads::fetch(const QString &apiPath, const QString &file, qint64 maxBytes, const Task &task) const
{
    constexpr int maxSetbacks = 3;
    constexpr int maxAttempts = 20;
    Client &client = m_workspace.github();
    int failures = 0;
    for (int attempt = 1;; ++attempt) {
        // A link lasts a minute, so each attempt asks for its own.
        const Result<QUrl> link = client.locate(apiPath, task);
        PRDESK_TRY(link);
        const qint64 before = QFileInfo(file).size();
        const Result<void> fetched = client.transport().download(*link, file, maxBytes, task);
        if (fetched)
            return {};
        const Error &error = fetched.error();
        if (error.kind == Error::Kind::Refused || QFileInfo(file).size() == 0)
            QFile::remove(file);
        if (QFileInfo(file).size() <= before)
            ++failures;
        const bool mayPass = error.isTransient() || error.kind == Error::Kind::Forbidden;
        if (!mayPass || failures == maxSetbacks || attempt == maxAttempts)
            return error;
        PRDESK_TRY(task.sleep(failures * 100ms));
    }
}

} // namespace prdesk
