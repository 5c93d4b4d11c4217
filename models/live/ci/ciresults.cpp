#include "live/ci/ciresults.h"

#include "live/desk.h"
#include "workflows/ci/collect.h"
#include "workflows/ci/health.h"
#include "workflows/findings.h"

namespace prdesk {

CiResults::CiResults(Desk &desk, QObject *parent) : QObject(parent), m_desk(desk) {}

Job CiResults::fetchLog(const Check &job, QObject *context, const Answer<QString> &answer)
{
    const auto fetch = [job](Workspace &workspace, const Task &task) { return jobLogFile(workspace, job, task); };
    return m_desk.run(Jobs::Lane::Slow, context, fetch, answer);
}

Job CiResults::loadTrend(const DetailPtr &detail, const JudgedBenchmark &benchmark, QObject *context,
                         const Answer<QList<TrendPoint>> &answer)
{
    const auto load = [detail, benchmark](Workspace &workspace, const Task &) {
        return benchmarkTrend(workspace, detail->pull, benchmark);
    };
    return m_desk.run(Jobs::Lane::Quick, context, load, answer);
}

Job CiResults::loadHealth(QObject *context, const Answer<CiHealth> &answer)
{
    return m_desk.run(Jobs::Lane::Slow, context, &loadCiHealth, answer);
}

} // namespace prdesk
