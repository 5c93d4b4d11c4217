#include "demo/maintaining.h"

#include "demo/answers.h"
#include "demo/shapes.h"
#include "domain/json.h"
#include "domain/tr.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>

namespace prdesk::demo {

namespace {

bool meetsRules(const World &world, const Pull &pull)
{
    QHash<QString, bool> passes;
    for (const Job &job : world.jobsOn(pull.headOid))
        passes.insert(job.name, !job.required || job.outcome == u"SUCCESS");
    return !passes.values().contains(false)
           && std::ranges::count(pull.reviews, ReviewState::Approved, &Review::state) > 0;
}

QJsonObject mergeRulesNode(const World &world, const Pull &pull)
{
    const QString state = pull.mergeable != Mergeable::Yes ? u"DIRTY"_s
                          : meetsRules(world, pull)        ? u"CLEAN"_s
                                                           : u"BLOCKED"_s;
    const bool behind = !pull.commits.last().merge;
    return {{u"viewerPermission"_s, u"MAINTAIN"_s},
            {u"squashMergeAllowed"_s, true},
            {u"rebaseMergeAllowed"_s, true},
            {u"pullRequest"_s, QJsonObject{{u"mergeStateStatus"_s, state}, {u"viewerCanUpdateBranch"_s, behind}}}};
}

void mergeBaseInto(World &world, Pull &pull, const QDateTime &now)
{
    const QString before = std::exchange(pull.headOid, oidOf(pull.headOid + pull.base));
    pull.commits.append({pull.headOid, now, u"Merge branch '%1' into %2"_s.arg(pull.base, pull.head), true});
    QMap<QString, Job> newest;
    for (const Job &job : world.jobsOn(before))
        newest.insert(job.name, job);
    for (Job &job : newest) {
        job.commit = pull.headOid;
        job.finished = true;
        world.runAgain(job, now);
    }
}

void requestReviews(const World &world, Pull &pull, const QJsonObject &input, const QDateTime &now)
{
    for (const QString &list : {u"userLogins"_s, u"teamSlugs"_s}) {
        for (const QJsonValue name : input[list].toArray()) {
            pull.requests.append({name.toString(), list == u"teamSlugs"});
            pull.events.append({TimelineEvent::Kind::ReviewRequested, now, world.viewer, name.toString()});
        }
    }
}

bool changePull(World &world, Pull &pull, const QString &operation, const QJsonObject &input)
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    if (operation == u"Merge" || operation == u"ClosePull") {
        const bool merges = operation == u"Merge";
        pull.state = merges ? PullState::Merged : PullState::Closed;
        pull.closedAt = now;
        pull.events.append({merges ? TimelineEvent::Kind::Merged : TimelineEvent::Kind::Closed, now, world.viewer});
    } else if (operation == u"ReopenPull") {
        pull.state = PullState::Open;
        pull.closedAt = {};
        pull.events.append({TimelineEvent::Kind::Reopened, now, world.viewer});
    } else if (operation == u"MarkDraft" || operation == u"MarkReady") {
        pull.draft = operation == u"MarkDraft";
    } else if (operation == u"UpdateBranch") {
        mergeBaseInto(world, pull, now);
    } else if (operation == u"RequestReviews") {
        requestReviews(world, pull, input, now);
    } else if (operation == u"DeleteComment") {
        pull.comments.removeIf([&input](const Comment &comment) { return input[u"id"] == comment.id; });
    } else {
        return false;
    }
    pull.updatedAt = now;
    return true;
}

std::optional<QJsonObject> answerMaintainerGraph(World &world, const QJsonObject &body)
{
    static const QRegularExpression named(uR"(^(?:query|mutation) (\w+))"_s, QRegularExpression::MultilineOption);
    const QString operation = named.match(body[u"query"].toString()).captured(1);
    const int number = body[u"variables"][u"number"].toInt();
    if (operation == u"CodeOwners")
        return only("repository", QJsonObject());
    if ((operation == u"MergeRules" || operation == u"MergeStack" || operation == u"Updatable")
        && world.pulls.contains(number))
        return only("repository", mergeRulesNode(world, world.pulls[number]));

    const QJsonObject input = body[u"variables"][u"input"].toObject();
    for (Pull &pull : world.pulls) {
        const bool isNamed = input[u"pullRequestId"] == pull.nodeId
                             || std::ranges::count(pull.comments, input[u"id"].toString(), &Comment::id) > 0;
        if (isNamed && changePull(world, pull, operation, input))
            return only("done", true);
    }
    return std::nullopt;
}

QJsonObject changePeople(const World &world, Pull &pull, const HttpRequest &request)
{
    const QJsonObject body = QJsonDocument::fromJson(request.body).object();
    pull.requests.removeIf([&](const ReviewRequest &one) {
        return body[u"reviewers"].toArray().contains(one.name)
               || body[u"team_reviewers"].toArray().contains(one.name.section(world.repo.owner + u'/', 1));
    });
    for (const QJsonValue login : body[u"assignees"].toArray()) {
        pull.assignees.removeAll(login.toString());
        if (request.method == "POST")
            pull.assignees << login.toString();
    }
    pull.updatedAt = QDateTime::currentDateTimeUtc();
    return only("assignees", jsonArrayOf(pull.assignees, [](const QString &login) { return only("login", login); }));
}

} // namespace

std::optional<HttpReply> answerMaintainer(World &world, const HttpRequest &request)
{
    const QString path = request.url.path();
    const int id = path.section(u'/', -2, -2).toInt();
    if (path.endsWith(u"/graphql")) {
        const std::optional<QJsonObject> data =
            answerMaintainerGraph(world, QJsonDocument::fromJson(request.body).object());
        return data ? std::optional(jsonReply(only("data", *data))) : std::nullopt;
    }
    if (request.isWrite && path.endsWith(u"/approve")) {
        for (const Job &job : world.jobsWhere(&Check::runId, id))
            world.runAgain(job, QDateTime::currentDateTimeUtc());
        return jsonReply(QJsonObject(), 201);
    }
    if (request.isWrite && (path.endsWith(u"/assignees") || path.endsWith(u"/requested_reviewers"))
        && world.pulls.contains(id))
        return jsonReply(changePeople(world, world.pulls[id], request));
    return std::nullopt;
}

} // namespace prdesk::demo
