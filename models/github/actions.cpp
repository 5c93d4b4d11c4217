#include "github/actions.h"

#include "domain/tr.h"
#include "github/client.h"
#include "github/decode.h"
#include "rules/notes/commits.h"

namespace prdesk {

namespace {

QString actionsOutcome(const QJsonValue &item)
{
    return item[u"conclusion"].toString(item[u"status"].toString()).toUpper();
}

std::optional<QList<WorkflowRun>> runsOfSuites(const QJsonValue &suites)
{
    if (!suites[u"nodes"].isArray() || suites[u"pageInfo"][u"hasNextPage"].toBool())
        return std::nullopt;
    QList<WorkflowRun> runs;
    for (const QJsonValue suite : suites[u"nodes"].toArray()) {
        if (const QJsonValue run = suite[u"workflowRun"]; run.isObject()) {
            runs.append({.id = run[u"databaseId"].toInteger(),
                         .workflow = run[u"workflow"][u"name"].toString(),
                         .event = run[u"event"].toString()});
        }
    }
    return runs;
}

/// A bot that lands a pull request by closing it leaves only the number in the headline.
int pullOfTrunkCommit(const QJsonValue &node)
{
    for (const QJsonValue pull : node[u"associatedPullRequests"][u"nodes"].toArray()) {
        if (pull[u"mergedAt"].isString())
            return pull[u"number"].toInt();
    }
    return pullInHeadline(node[u"messageHeadline"].toString());
}

} // namespace

Result<QList<WorkflowRun>> fetchRuns(Client &client, const QString &commit, const Task &task)
{
    const QString path =
        u"/actions/runs?head_sha=%1&per_page=100"_s.arg(QString::fromLatin1(QUrl::toPercentEncoding(commit)));
    const Result<QJsonArray> listed = client.getAll(path, u"workflow_runs"_s, task);
    PRDESK_TRY(listed);
    QList<WorkflowRun> runs;
    for (const QJsonValue run : *listed) {
        runs.append({.id = run[u"id"].toInteger(),
                     .workflow = run[u"name"].toString(),
                     .event = run[u"event"].toString(),
                     .attempt = run[u"run_attempt"].toInt(1),
                     .outcome = actionsOutcome(run),
                     .finished = run[u"status"].toString() == u"completed",
                     .url = run[u"html_url"].toString()});
    }
    return runs;
}

Result<QList<Check>> fetchJobs(Client &client, const WorkflowRun &run, const Task &task)
{
    const Result<QJsonArray> listed =
        client.getAll(u"/actions/runs/%1/jobs?filter=all&per_page=100"_s.arg(run.id), u"jobs"_s, task);
    PRDESK_TRY(listed);
    QList<Check> jobs;
    for (const QJsonValue job : *listed) {
        jobs.append({.id = job[u"id"].toInteger(),
                     .runId = run.id,
                     .workflow = run.workflow,
                     .name = job[u"name"].toString(),
                     .event = run.event,
                     .outcome = actionsOutcome(job),
                     .finished = job[u"status"].toString() == u"completed",
                     .url = job[u"html_url"].toString(),
                     .startedAt = timeOf(job[u"started_at"]),
                     .completedAt = timeOf(job[u"completed_at"])});
    }
    return jobs;
}

Result<QList<Artifact>> fetchArtifacts(Client &client, qint64 runId, const Task &task)
{
    const Result<QJsonArray> listed =
        client.getAll(u"/actions/runs/%1/artifacts?per_page=100"_s.arg(runId), u"artifacts"_s, task);
    PRDESK_TRY(listed);
    QList<Artifact> artifacts;
    for (const QJsonValue artifact : *listed) {
        const QString digest = artifact[u"digest"].toString().toLower();
        artifacts.append({.id = artifact[u"id"].toInteger(),
                          .name = artifact[u"name"].toString(),
                          .size = artifact[u"size_in_bytes"].toInteger(),
                          .expired = artifact[u"expired"].toBool(),
                          .createdAt = timeOf(artifact[u"created_at"]),
                          .sha256 = digest.startsWith(u"sha256:") ? digest.section(u':', 1).toLatin1() : QByteArray()});
    }
    return artifacts;
}

Result<QList<TrunkCommit>> fetchTrunkHistory(Client &client, const QString &commit, const Task &task)
{
    const auto ask = [&](int count) {
        return client.queryPartly(graphDocument(u"trunkhistory"_s), {{u"oid"_s, commit}, {u"count"_s, count}}, task);
    };
    Result<GraphReply> reply = ask(40);
    if (!reply && reply.error().kind == Error::Kind::TimedOut)
        reply = ask(5);
    PRDESK_TRY(reply);

    const QJsonValue history = QJsonValue(reply->data)[u"repository"][u"object"][u"history"];
    const bool whole = reply->errors.isEmpty();
    QList<TrunkCommit> commits;
    for (const QJsonValue node : history[u"nodes"].toArray()) {
        if (!node[u"parents"][u"nodes"].isArray())
            continue;
        commits.append({.oid = node[u"oid"].toString(),
                        .parent = node[u"parents"][u"nodes"][0][u"oid"].toString(),
                        .at = timeOf(node[u"committedDate"]),
                        .pull = pullOfTrunkCommit(node),
                        .runs = whole ? runsOfSuites(node[u"checkSuites"]) : std::nullopt});
    }
    if (commits.isEmpty() && !whole) {
        return Error{Error::Kind::BadResponse,
                     Tr::tr("GitHub did not list the commits of the base branch: %1").arg(reply->errors[0].message)};
    }
    return commits;
}

} // namespace prdesk
