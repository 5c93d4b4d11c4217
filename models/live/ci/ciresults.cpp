#include "live/ci/ciresults.h"

#include "domain/writes/kinds.h"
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

Job CiResults::collectEveryJob(int number, QObject *context, const Answer<void> &answer)
{
    const auto collect = [number](Workspace &workspace, const Task &task) {
        return collectResultsOf(workspace, number, task);
    };
    return m_desk.run(Jobs::Lane::Slow, context, collect, answer);
}

Job CiResults::planReruns(const QList<int> &numbers, const std::optional<QList<Rerun>> &only, QObject *context,
                          const Answer<BatchPlan> &answer)
{
    const auto plan = [numbers, only](Workspace &workspace, const Task &) {
        return prdesk::planReruns(workspace, numbers, only);
    };
    return m_desk.run(Jobs::Lane::Quick, context, plan, answer);
}

void CiResults::rerun(int number, const QList<qint64> &runs, const std::function<void(bool)> &stored)
{
    QList<Write> writes;
    for (const qint64 runId : runs)
        writes.append(RerunFailed{number, runId});
    m_desk.submit(writes, stored);
}

void CiResults::postReport(int number, const QString &text, const std::function<void(bool)> &stored)
{
    m_desk.submit({PostReport{number, text}}, stored);
}

} // namespace prdesk
