#pragma once

#include "domain/pulldetail.h"
#include "live/jobs.h"
#include "rules/ci/health.h"

#include <QObject>

#include <functional>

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

private:
    Desk &m_desk;
};

} // namespace prdesk
