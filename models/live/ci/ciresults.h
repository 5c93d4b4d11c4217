#pragma once

#include "domain/pulldetail.h"
#include "live/jobs.h"
#include "rules/batch/plan.h"
#include "rules/ci/health.h"

#include <QObject>

#include <functional>
#include <optional>

namespace prdesk {

class Desk;

/// What the window asks about CI beyond a pull request's detail. An answer is dropped once its context is gone.
class CiResults : public QObject
{
    Q_OBJECT

public:
    template<typename T>
    using Answer = std::function<void(const Result<T> &)>;

    CiResults(Desk &desk, QObject *parent);

    /// Gives the path of the job's whole log.
    Job fetchLog(const Check &job, QObject *context, const Answer<QString> &answer);
    Job loadTrend(const DetailPtr &detail, const JudgedBenchmark &benchmark, QObject *context,
                  const Answer<QList<TrendPoint>> &answer);
    Job loadHealth(QObject *context, const Answer<CiHealth> &answer);
    /// Reads the jobs that selecting the pull request leaves out, and tries again those that are set aside.
    Job collectEveryJob(int number, QObject *context, const Answer<void> &answer);

    /// With `only`, just those of their workflow runs.
    Job planReruns(const QList<int> &numbers, const std::optional<QList<Rerun>> &only, QObject *context,
                   const Answer<BatchPlan> &answer);
    // Each calls `stored` once the writes are in the outbox, or could not be put there.
    void rerun(int number, const QList<qint64> &runs, const std::function<void(bool)> &stored);
    void postReport(int number, const QString &text, const std::function<void(bool)> &stored);

private:
    Desk &m_desk;
};

} // namespace prdesk
