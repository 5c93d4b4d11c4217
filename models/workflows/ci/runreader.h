#pragma once

#include "store/ci/resultstore.h"
#include "workflows/ci/downloads.h"
#include "workflows/ci/failurelog.h"

#include <QHash>
#include <QSet>

namespace prdesk {

struct Profile;

/// Downloads and reads the logs and artifacts of workflow runs, each once.
class RunReader
{
public:
    /// What a collection may spend, and what it may replace.
    struct Policy
    {
        bool waitsAfterFailures = false; ///< a job that is set aside is tried ever more rarely
        bool sparesRequests = false;     ///< it stops short of the hourly limit
        bool adoptsProfile = false;      ///< a kept log that another profile read is read again
    };
    enum class Parts { Logs, LogsAndArtifacts };

    RunReader(Workspace &workspace, FailureLog &failures, Policy policy, const Task &task);

    /// `stored` is null if the cache holds nothing of the job.
    bool needsReading(const Check &job, const JobResults *stored, Parts parts = Parts::LogsAndArtifacts) const;

    /// Reads those of the wanted jobs that need it. All jobs of the run are needed to tell whose an artifact is.
    /// A job that fails is noted in the failures; an error means that the collection must stop.
    Result<void> read(const QString &commit, const QList<Check> &jobsOfRun, const QSet<qint64> &wanted,
                      Parts parts = Parts::LogsAndArtifacts);

private:
    struct Run
    {
        QString commit;
        QList<JobResults> jobs;
        QSet<qint64> pending;
        QHash<qint64, QString> problems; ///< of the jobs whose artifacts would not download
    };

    Result<Run> load(const QString &commit, const QList<Check> &jobsOfRun, const QSet<qint64> &wanted,
                     Parts parts) const;
    bool needsLog(const JobResults &job) const;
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
    Policy m_policy;
    Task m_task;
    QSet<qint64> m_attempted;
};

} // namespace prdesk
