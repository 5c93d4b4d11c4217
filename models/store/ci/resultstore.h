#pragma once

#include "domain/pullrequest.h"
#include "domain/result.h"
#include "rules/ci/jobresults.h"

#include <QSet>

namespace prdesk {

class Database;

/// A test's or a cause's failures on the head commits of other authors. A re-run does not take one back.
struct FailureSearch
{
    QString key;
    QString notBy;
    QDateTime from;
    QDateTime to;
};

/// A failure on the head commit of a pull request.
struct SharedFailure
{
    int pull = 0;
    Check job; ///< with only `workflow` and `name`
};

/// What was read from CI jobs. A job's passed and skipped tests are packed away, and read only on request.
///
/// Each change also marks as stale the pull requests whose verdicts it may change, so that an interrupted
/// collection leaves no row behind.
class ResultStore
{
public:
    explicit ResultStore(Database &cache) : m_cache(cache) {}

    /// Without their passed and skipped tests.
    Result<QList<JobResults>> jobsOn(const QString &commit) const;
    Result<JobResults> job(qint64 id) const;
    Result<QList<TestResult>> passedAndSkipped(qint64 jobId) const;
    /// Those of these test keys that passed in the job.
    Result<QSet<QString>> passedAmong(qint64 jobId, const QSet<QString> &keys) const;
    Result<QList<SharedFailure>> failuresElsewhere(const FailureSearch &search) const;
    /// The first few pull requests among those, where the job has just this name. Its cost does not grow with theirs.
    Result<QList<int>> somePullsFailing(const FailureSearch &search, const Check &job, int most) const;
    /// Those with a failed job, a flaky test or a benchmark.
    Result<QList<int>> pullsWithFindings() const;

    /// Takes a job with all its tests.
    Result<void> putJob(const QString &commit, const JobResults &job);
    /// Changes nothing if the job is known.
    Result<void> addUnreadJob(const QString &commit, const Check &job);
    /// Records a pull request's head commit. Changes nothing if it is known.
    Result<void> setHead(const PullRequest &pull);
    /// Forgets the heads, stored before that time, of pull requests that are not open, and all results on commits
    /// that are neither a head nor on a branch.
    Result<void> prune(const QSet<int> &openPulls, const QDateTime &before);

    Result<void> markAllStale();
    /// Hands over the stale pull requests, and clears their marks if `rejudge` succeeds. `only` is 0 for all.
    Result<void> takeStale(const std::function<Result<void>(const QList<int> &)> &rejudge, int only = 0);

private:
    Result<void> putFailures(const QString &commit, const JobResults &job);
    Result<void> markOwners(const QString &commit);
    Result<void> markSharers(const QString &commit);
    Result<QByteArray> passLines(qint64 jobId) const;

    Database &m_cache;
};

} // namespace prdesk
