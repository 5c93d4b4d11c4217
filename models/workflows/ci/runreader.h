#pragma once

#include "store/ci/resultstore.h"
#include "workflows/ci/downloads.h"
#include "workflows/ci/failurelog.h"

namespace prdesk {

struct Profile;

/// Downloads and reads the logs and artifacts of workflow runs, each once.
class RunReader
{
public:
    /// A sparing reader lets a job rest that has failed to download several times, and stops short of the hourly limit.
    enum class Effort { Full, Sparing };

    RunReader(Workspace &workspace, FailureLog &failures, Effort effort, const Task &task);

    /// `stored` is null if the cache holds nothing of the job.
    bool needsReading(const Check &job, const JobResults *stored) const;

    /// Reads those of the wanted jobs that need it. All jobs of the run are needed to tell whose an artifact is.
    /// A job that fails is noted in the failures; an error means that the collection must stop.
    Result<void> read(const QString &commit, const QList<Check> &jobsOfRun, const QSet<qint64> &wanted);

private:
    struct Run
    {
        QString commit;
        QList<JobResults> jobs;
        QSet<qint64> pending;
    };

    Result<Run> load(const QString &commit, const QList<Check> &jobsOfRun, const QSet<qint64> &wanted) const;
    Result<void> readLog(JobResults &job);
    Result<void> readArtifacts(Run &run);
    Result<void> readArtifact(Run &run, const Artifact &artifact);
    Result<Report> reportOf(const Artifact &artifact);
    Result<void> change(const QString &commit, JobResults &job, const std::function<void(JobResults &)> &edit);

    Workspace &m_workspace;
    const Profile &m_profile;
    ResultStore m_store;
    Downloads m_downloads;
    FailureLog &m_failures;
    Effort m_effort;
    Task m_task;
    QSet<qint64> m_attempted;
};

} // namespace prdesk
