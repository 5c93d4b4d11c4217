#include "demo/checkshapes.h"

#include "demo/shapes.h"
#include "domain/json.h"
#include "domain/tr.h"

#include <algorithm>

namespace prdesk::demo {

namespace {

QJsonObject suiteNode(qint64 runId, const QList<Job> &jobs)
{
    QMap<QString, Job> newest;
    int attempt = 1;
    for (const Job &job : jobs) {
        if (job.runId == runId) {
            newest.insert(job.name, job);
            attempt = std::max(attempt, job.attempt);
        }
    }
    const bool finished = std::ranges::all_of(newest, &Job::finished);
    const auto telling = std::ranges::find_if(newest, [](const Job &job) { return job.outcome != u"SUCCESS"; });
    const Job &job = telling == newest.end() ? newest.first() : *telling;
    return {{u"databaseId"_s, runId},
            {u"status"_s, finished ? u"COMPLETED"_s : u"IN_PROGRESS"_s},
            {u"conclusion"_s, finished ? job.outcome : QJsonValue()},
            {u"createdAt"_s, timeOrNull(job.startedAt)},
            {u"workflowRun"_s, QJsonObject{{u"databaseId"_s, runId},
                                           {u"runAttempt"_s, attempt},
                                           {u"event"_s, job.event},
                                           {u"url"_s, job.url.section(u"/job/"_s, 0, 0)},
                                           {u"workflow"_s, only("name", job.workflow)}}}};
}

QJsonObject checkNode(const Job &job, const QList<Job> &all)
{
    return {{u"__typename"_s, u"CheckRun"_s},
            {u"databaseId"_s, job.id},
            {u"name"_s, job.name},
            {u"status"_s, job.finished ? u"COMPLETED"_s : job.outcome},
            {u"conclusion"_s, job.finished ? job.outcome : QJsonValue()},
            {u"startedAt"_s, timeOrNull(job.startedAt)},
            {u"completedAt"_s, timeOrNull(job.completedAt)},
            {u"detailsUrl"_s, job.url},
            {u"isRequired"_s, job.required},
            {u"checkSuite"_s, suiteNode(job.runId, all)}};
}

} // namespace

QJsonValue rollupNode(const QList<Job> &jobs)
{
    QList<Job> shown = jobs;
    shown.removeIf([](const Job &job) { return job.outcome == u"ACTION_REQUIRED"; });
    if (shown.isEmpty())
        return {};
    QHash<QString, QString> newest;
    for (const Job &job : std::as_const(shown))
        newest.insert(job.name, job.outcome);
    const QStringList outcomes = newest.values();
    const bool passes = outcomes.count(u"SUCCESS"_s) == outcomes.size();
    const auto node = [&jobs](const Job &job) { return checkNode(job, jobs); };
    return QJsonObject{{u"state"_s, passes                          ? u"SUCCESS"_s
                                    : outcomes.contains(u"FAILURE") ? u"FAILURE"_s
                                                                    : u"PENDING"_s},
                       {u"commit"_s, only("checkSuites", suitesNode(jobs))},
                       {u"counts"_s, only("totalCount", shown.size())},
                       {u"contexts"_s, connection(jsonArrayOf(shown, node))}};
}

QJsonObject suitesNode(const QList<Job> &jobs)
{
    QMap<qint64, QJsonObject> suites;
    for (const Job &job : jobs) {
        if (!suites.contains(job.runId))
            suites.insert(job.runId, suiteNode(job.runId, jobs));
    }
    return connection(jsonArrayOf(suites, std::identity()));
}

} // namespace prdesk::demo
