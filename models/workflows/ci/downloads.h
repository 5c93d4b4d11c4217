#pragma once

#include "domain/task.h"

#include <QLockFile>

#include <memory>

namespace prdesk {

class Workspace;
struct Artifact;

/// The folder that logs and artifacts are downloaded into. A file that is still arriving, or being read, ends in
/// `.part`; only logs are kept afterwards.
class Downloads
{
public:
    explicit Downloads(Workspace &workspace);

    /// Waits until no other thread or process works on this run. Hold it while using the run's files.
    Result<std::unique_ptr<QLockFile>> lockRun(qint64 runId, const Task &task) const;

    // Each gives the path of the whole file. Errors: Gone (expired), NotFound, Refused (too large), and the client's.
    Result<QString> fetchLog(qint64 jobId, const Task &task) const;
    Result<QString> fetchArtifact(const Artifact &artifact, const Task &task) const;

    /// Where a log is, if it is kept.
    QString keptLog(qint64 jobId) const;
    /// Keeps a fetched log, and removes the oldest others past the profile's limit.
    Result<void> keepLog(qint64 jobId) const;

private:
    Result<void> fetch(const QString &apiPath, const QString &file, qint64 maxBytes, const Task &task) const;

    Workspace &m_workspace;
    QString m_folder;
};

} // namespace prdesk
