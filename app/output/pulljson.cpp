#include "output/pulljson.h"

#include "domain/json.h"
#include "domain/names.h"
#include "domain/tr.h"
#include "output/resultjson.h"
#include "output/violationjson.h"
#include "rules/review/approvals.h"

#include <QJsonArray>

namespace prdesk {

namespace {

QJsonObject turnJson(const Turn &turn)
{
    return {{u"who"_s, nameOf(turn.who)},
            {u"reason"_s, nameOf(turn.reason)},
            {u"logins"_s, QJsonArray::fromStringList(turn.logins)},
            {u"teams"_s, QJsonArray::fromStringList(turn.teams)},
            {u"since"_s, timeOrNull(turn.since)}};
}

QJsonObject discussionJson(const Discussion &discussion)
{
    const auto commentJson = [](const Comment &comment) {
        return QJsonObject{{u"author"_s, comment.author}, {u"at"_s, timeOrNull(comment.at)}, {u"body"_s, comment.body}};
    };
    return {{u"id"_s, discussion.id},
            {u"kind"_s, nameOf(discussion.kind)},
            {u"path"_s, textOrNull(discussion.path)},
            {u"line"_s, discussion.line > 0 ? discussion.line : QJsonValue()},
            {u"state"_s, nameOf(discussion.state)},
            {u"waitsOn"_s, QJsonArray::fromStringList(discussion.waitsOn)},
            {u"why"_s, discussion.why},
            {u"codeChanged"_s, discussion.codeChanged},
            {u"nit"_s, discussion.nit},
            {u"comments"_s, jsonArrayOf(discussion.comments, commentJson)}};
}

QJsonArray approvalsJson(const PullDetail &detail)
{
    QJsonArray approvals;
    for (const Review *verdict : latestVerdicts(detail.pull)) {
        const Comment &post = verdict->post;
        if (verdict->state == ReviewState::Approved) {
            approvals << QJsonObject{{u"author"_s, post.author},
                                     {u"at"_s, timeOrNull(post.at)},
                                     {u"counts"_s, detail.summary.approvers.contains(post.author)}};
        }
    }
    return approvals;
}

QJsonObject withJob(QJsonObject json, const QString &job)
{
    json[u"job"] = job;
    return json;
}

} // namespace

QJsonObject rowJson(const PullSummary &row, const QList<Violation> &violations, const RepoId &repo)
{
    const auto ifFetched = [&row](const QJsonValue &value) { return row.listedOnly ? QJsonValue() : value; };
    return {
        {u"number"_s, row.number},
        {u"title"_s, row.title},
        {u"url"_s, repo.pullUrl(row.number)},
        {u"author"_s, row.author},
        {u"state"_s, nameOf(row.state)},
        {u"draft"_s, row.draft},
        {u"base"_s, row.base},
        {u"createdAt"_s, timeOrNull(row.createdAt)},
        {u"updatedAt"_s, timeOrNull(row.updatedAt)},
        {u"closedAt"_s, timeOrNull(row.closedAt)},
        {u"labels"_s, QJsonArray::fromStringList(row.labels)},
        {u"assignees"_s, QJsonArray::fromStringList(row.assignees)},
        {u"categories"_s, QJsonArray::fromStringList(row.classes.categories)},
        {u"types"_s, QJsonArray::fromStringList(row.classes.types)},
        {u"violations"_s, jsonArrayOf(violations, violationJson)},
        {u"turn"_s, turnJson(row.turn)},
        {u"inbox"_s, row.myTurn ? nameOf(row.inbox) : QJsonValue()},
        {u"problem"_s, textOrNull(row.problem)},
        {u"threads"_s, QJsonObject{{u"open"_s, ifFetched(row.openThreads)}, {u"total"_s, ifFetched(row.totalThreads)}}},
        {u"ci"_s, ifFetched(nameOf(row.ci))}};
}

QJsonObject detailJson(const PullDetail &detail, const RepoId &repo)
{
    const CiFindings &findings = detail.findings;
    QJsonObject json = rowJson(detail.summary, detail.violations, repo);
    json[u"body"] = detail.pull.body;
    json[u"files"] = QJsonArray::fromStringList(detail.pull.files);
    json[u"discussions"] = jsonArrayOf(detail.discussions, discussionJson);
    json[u"approvals"] = approvalsJson(detail);
    json[u"checks"] = jsonArrayOf(findings.checks, judgedCheckJson);
    json[u"tests"] = jsonArrayOf(findings.tests, testJson);
    json[u"benchmarks"] = jsonArrayOf(findings.benchmarks, [](const JudgedBenchmark &judged) {
        return withJob(benchmarkJson(judged.comparison), judged.job);
    });
    json[u"gates"] = jsonArrayOf(findings.gates,
                                 [](const JudgedGate &judged) { return withJob(gateJson(judged.gate), judged.job); });
    return json;
}

} // namespace prdesk
