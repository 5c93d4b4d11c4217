#pragma once

#include "store/ci/trunkstore.h"
#include "workflows/ci/runreader.h"

namespace prdesk {

/// Collects the results that pull requests' jobs are compared with. It serves one collection, and asks nothing twice.
class TrunkReader
{
public:
    TrunkReader(Workspace &workspace, RunReader &runs, const Task &task);

    /// Walks back from `base` until each job with a failed test has a baseline, and each with benchmarks a history.
    Result<void> readFor(const QString &base, const QList<JobResults> &jobs);

private:
    /// What a job left on one commit.
    struct Yield
    {
        bool ran = false; ///< its workflow did, at least
        bool tests = false;
        bool benchmarks = false;
    };

    Result<void> walk(const QString &base, const Check &job, int testRuns, int benchmarkRuns);
    Result<TrunkCommit> commit(const QString &oid);
    Result<QList<WorkflowRun>> runsOn(const TrunkCommit &commit);
    Result<QList<Check>> jobsOf(const WorkflowRun &run, const TrunkCommit &commit);
    Result<Yield> readJob(const TrunkCommit &commit, const Check &job);

    Workspace &m_workspace;
    const CiSettings &m_settings;
    TrunkStore m_store;
    RunReader &m_runs;
    const Task &m_task;
    QHash<QString, TrunkCommit> m_commits;
    QHash<qint64, QList<Check>> m_jobs;
    QHash<std::pair<QString, QString>, Yield> m_yields; ///< by commit and job family
};

} // namespace prdesk
