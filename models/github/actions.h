#pragma once

#include "domain/check.h"
#include "domain/task.h"

namespace prdesk {

class Client;

struct WorkflowRun
{
    qint64 id = 0;
    QString workflow;
    QString event;
    int attempt = 1;
    QString outcome; ///< as in Check
    bool finished = false;
    QString url;
};

struct Artifact
{
    qint64 id = 0;
    QString name;
    qint64 size = 0;
    bool expired = false;
    QDateTime createdAt;
    QByteArray sha256; ///< in hex; empty for old uploads
};

/// A commit of a branch.
struct TrunkCommit
{
    QString oid;
    QString parent; ///< the first one; empty at the root
    QDateTime at;
    int pull = 0;                           ///< that brought it in
    std::optional<QList<WorkflowRun>> runs; ///< with only `id`, `workflow` and `event`; unset if GitHub did not tell
};

Result<QList<WorkflowRun>> fetchRuns(Client &client, const QString &commit, const Task &task);
/// The jobs of every attempt.
Result<QList<Check>> fetchJobs(Client &client, const WorkflowRun &run, const Task &task);
Result<QList<Artifact>> fetchArtifacts(Client &client, qint64 runId, const Task &task);
/// A commit and some of those before it. Empty if the repository no longer has it.
Result<QList<TrunkCommit>> fetchTrunkHistory(Client &client, const QString &commit, const Task &task);

} // namespace prdesk
