#pragma once

#include "domain/pullrequest.h"
#include "domain/result.h"
#include "rules/ci/jobresults.h"

#include <QSet>

namespace prdesk {

class Database;

/// A failure of a test on the head commit of a pull request.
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
    /// In the newest run of a check, by other authors, and within the times given.
    Result<QList<SharedFailure>> failuresElsewhere(const QString &testKey, const QString &author, const QDateTime &from,
                                                   const QDateTime &to) const;
    /// Those with a failed or flaky test, or a benchmark.
    Result<QList<int>> pullsWithFindings() const;

    /// Takes a job with all its tests.
    Result<void> putJob(const QString &commit, const JobResults &job);
    /// Changes nothing if the job is known.
    Result<void> addUnreadJob(const QString &commit, const Check &job);
    /// Records a pull request's head commit and the newest run of each check. Changes nothing if it is known.
    Result<void> setHead(const PullRequest &pull);
    /// Forgets the heads, stored before that time, of pull requests that are not open, and all results on commits
    /// that are neither a head nor on a branch.
    Result<void> prune(const QSet<int> &openPulls, const QDateTime &before);

    Result<void> markAllStale();
    /// Hands over the stale pull requests, and clears their marks if `rejudge` succeeds.
    Result<void> takeStale(const std::function<Result<void>(const QList<int> &)> &rejudge);

private:
    Result<void> markDependents(const QString &commit);
    Result<QByteArray> passLines(qint64 jobId) const;

    Database &m_cache;
};

} // namespace prdesk
