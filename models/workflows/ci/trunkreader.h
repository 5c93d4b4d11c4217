#pragma once

#include "domain/pullrequest.h"
#include "rules/ci/account.h"
#include "store/ci/trunkstore.h"
#include "workflows/ci/runreader.h"

#include <QHash>
#include <QMap>

#include <functional>

namespace prdesk {

/// Collects the results that pull requests' jobs are compared with. It serves one collection, and asks nothing twice.
class TrunkReader
{
public:
    TrunkReader(Workspace &workspace, RunReader &runs, FailureLog &failures, const Task &task);

    /// Walks back from its base until each failed job has a baseline, and each job with benchmarks a history.
    Result<void> readFor(const PullRequest &pull, const QList<JobResults> &jobs);
    /// For the failures so far that a branch or several authors share, reads where they began and ended.
    Result<void> traceSharedFailures();

private:
    /// What a job left on one commit.
    struct Yield
    {
        bool ran = false; ///< its workflow did, at least
        bool ended = false;
        bool tests = false;
        bool benchmarks = false;
        RunOutcome outcome;
    };
    /// That a job passed is known without a download.
    struct Need
    {
        bool passedJobs = false;
        bool artifacts = false;
    };
    /// What fails in one job, among the pull requests of one branch.
    struct Failures
    {
        Check job;
        bool artifacts = false;
        QHash<QString, QSet<int>> pulls; ///< by key
        QHash<QString, QString> bases;   ///< by key, one whose baseline fails too
        QString base;                    ///< of the first pull request
        QDateTime since;
    };
    using Visit = std::function<bool(const TrunkCommit &, const Yield &)>;

    Result<void> readBaseline(const PullRequest &pull, const JobResults &job);
    Result<QSet<QString>> trace(const QString &start, const Failures &failures, QSet<QString> keys);
    /// Goes on while `visit` gives true.
    Result<void> walk(const QString &start, int days, const Check &job, const Need &need, const Visit &visit);
    Result<TrunkCommit> commit(const QString &oid);
    Result<QList<WorkflowRun>> runsOn(const TrunkCommit &commit);
    Result<QList<Check>> jobsOf(const WorkflowRun &run, const TrunkCommit &commit);
    Result<Yield> readJob(const TrunkCommit &commit, const Check &job, const Need &need);
    Result<QList<JobResults>> readShards(const QString &commit, const QList<Check> &jobsOfRun,
                                         const QList<Check> &shards, const Need &need);

    Workspace &m_workspace;
    const CiSettings &m_settings;
    TrunkStore m_store;
    RunReader &m_runs;
    FailureLog &m_failures;
    const Task &m_task;
    QHash<QString, TrunkCommit> m_commits;
    QHash<qint64, QList<Check>> m_jobs;
    QHash<QString, Yield> m_yields;                        ///< by commit, need and job family
    QMap<std::pair<QString, QString>, Failures> m_failing; ///< by branch and job family
};

} // namespace prdesk
