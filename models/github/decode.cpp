#include "github/decode.h"

#include "domain/tr.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QVariant>

namespace prdesk {

namespace {

template<typename Enum>
Enum enumFrom(const QJsonValue &json, std::initializer_list<std::pair<QStringView, Enum>> names, Enum otherwise)
{
    const QString name = json.toString();
    for (const auto &[known, value] : names) {
        if (known == name)
            return value;
    }
    return otherwise;
}

template<typename Decode>
auto decodeAll(const QJsonValue &connection, Decode decodeOne)
{
    QList<decltype(decodeOne(QJsonObject()))> values;
    for (const QJsonObject &node : nodesOf(connection))
        values << decodeOne(node);
    return values;
}

QString loginOf(const QJsonValue &actor)
{
    return actor[u"login"].toString(u"ghost"_s);
}

bool isBot(const QJsonValue &actor)
{
    return actor[u"__typename"] == u"Bot"_s;
}

ReviewState decodeReviewState(const QJsonValue &json)
{
    return enumFrom(json,
                    {{u"APPROVED", ReviewState::Approved},
                     {u"CHANGES_REQUESTED", ReviewState::ChangesRequested},
                     {u"DISMISSED", ReviewState::Dismissed},
                     {u"PENDING", ReviewState::Pending}},
                    ReviewState::Commented);
}

Comment decodeComment(const QJsonObject &json)
{
    static const QStringList members{u"OWNER"_s, u"MEMBER"_s, u"COLLABORATOR"_s};
    // What was written in a draft review counts from when others could see it.
    const QString at = json[u"submittedAt"].toString(json[u"publishedAt"].toString(json[u"createdAt"].toString()));
    return {.id = json[u"id"].toString(),
            .author = loginOf(json[u"author"]),
            .byBot = isBot(json[u"author"]),
            .at = timeOf(at),
            .body = json[u"body"].toString(),
            .url = json[u"url"].toString(),
            .pending = json[u"state"] == u"PENDING"_s,
            .minimized = json[u"isMinimized"].toBool(),
            .byMember = members.contains(json[u"authorAssociation"].toString())};
}

Review decodeReview(const QJsonObject &json)
{
    Review review{decodeComment(json), decodeReviewState(json[u"state"]), json[u"commit"][u"oid"].toString()};
    if (const QJsonValue canPush = json[u"authorCanPushToRepository"]; canPush.isBool())
        review.access = canPush.toBool() ? WriteAccess::Yes : WriteAccess::No;
    return review;
}

ReviewThread decodeThread(const QJsonObject &json)
{
    const QJsonValue opening = json[u"comments"][u"nodes"][0];
    const bool resolved = json[u"isResolved"].toBool();
    return {.id = json[u"id"].toString(),
            .path = json[u"path"].toString(),
            .line = json[u"line"].toInt(),
            .originalLine = json[u"originalLine"].toInt(),
            .originalStartLine = json[u"originalStartLine"].toInt(),
            .onOldSide = json[u"diffSide"] == u"LEFT"_s,
            .originalCommit = opening[u"originalCommit"][u"oid"].toString(),
            .hunk = opening[u"diffHunk"].toString(),
            .outdated = json[u"isOutdated"].toBool(),
            .resolved = resolved,
            .resolvedBy = resolved ? loginOf(json[u"resolvedBy"]) : QString(),
            .canReply = json[u"viewerCanReply"].toBool(),
            .canResolve = json[resolved ? u"viewerCanUnresolve" : u"viewerCanResolve"].toBool(),
            .comments = decodeAll(json[u"comments"], decodeComment)};
}

Commit decodeCommit(const QJsonObject &json)
{
    const QJsonValue commit = json[u"commit"];
    return {.oid = commit[u"oid"].toString(),
            .at = timeOf(commit[u"committedDate"]),
            .headline = commit[u"messageHeadline"].toString(),
            .merge = commit[u"parents"][u"totalCount"].toInt() > 1};
}

/// A team that the token may not see comes as null.
QString reviewerNameOf(const QJsonValue &reviewer)
{
    return reviewer[u"login"].toString(reviewer[u"combinedSlug"].toString(u"(team)"_s));
}

ReviewRequest decodeRequest(const QJsonObject &json)
{
    const QJsonValue reviewer = json[u"requestedReviewer"];
    return {reviewerNameOf(reviewer), !reviewer[u"login"].isString(), json[u"asCodeOwner"].toBool()};
}

TimelineEvent decodeEvent(const QJsonObject &json)
{
    using Kind = TimelineEvent::Kind;
    TimelineEvent event{.kind = enumFrom(json[u"__typename"],
                                         {{u"ClosedEvent", Kind::Closed},
                                          {u"ReopenedEvent", Kind::Reopened},
                                          {u"MergedEvent", Kind::Merged},
                                          {u"HeadRefForcePushedEvent", Kind::ForcePushed},
                                          {u"ReviewRequestedEvent", Kind::ReviewRequested},
                                          {u"ReviewDismissedEvent", Kind::ReviewDismissed},
                                          {u"ReadyForReviewEvent", Kind::Ready}},
                                         Kind::Referenced),
                        .at = timeOf(json[u"createdAt"]),
                        .actor = loginOf(json[u"actor"])};
    if (event.kind == Kind::ReviewRequested) {
        event.subject = reviewerNameOf(json[u"requestedReviewer"]);
    } else if (event.kind == Kind::ReviewDismissed) {
        event.subject = loginOf(json[u"review"][u"author"]);
        event.dismissedState = decodeReviewState(json[u"previousReviewState"]);
        event.byPush = json[u"pullRequestCommit"].isObject();
    } else if (event.kind == Kind::Referenced) {
        event.subject = json[u"source"][u"title"].toString();
        event.url = json[u"source"][u"url"].toString();
        event.number = json[u"source"][u"number"].toInt();
    }
    return event;
}

Check decodeCheck(const QJsonObject &json)
{
    if (json[u"__typename"] == u"StatusContext"_s) {
        const QString state = json[u"state"].toString();
        const bool finished = state != u"PENDING" && state != u"EXPECTED";
        return {.source = Check::Source::Status,
                .name = json[u"context"].toString(),
                .outcome = state,
                .finished = finished,
                .required = json[u"isRequired"].toBool(),
                .url = json[u"targetUrl"].toString(),
                .startedAt = timeOf(json[u"createdAt"]),
                .completedAt = finished ? timeOf(json[u"createdAt"]) : QDateTime()};
    }
    const QJsonValue run = json[u"checkSuite"][u"workflowRun"];
    return {.source = run.isObject() ? Check::Source::Actions : Check::Source::App,
            .id = json[u"databaseId"].toInteger(),
            .runId = run[u"databaseId"].toInteger(),
            .workflow = run[u"workflow"][u"name"].toString(),
            .name = json[u"name"].toString(),
            .event = run[u"event"].toString(),
            .outcome = json[u"conclusion"].toString(json[u"status"].toString()),
            .finished = json[u"conclusion"].isString(),
            .required = json[u"isRequired"].toBool(),
            .url = json[u"detailsUrl"].toString(),
            .startedAt = timeOf(json[u"startedAt"]),
            .completedAt = timeOf(json[u"completedAt"]),
            .attempt = run[u"runAttempt"].toInt()};
}

CiState decodeRollup(const QJsonValue &rollup)
{
    if (!rollup.isObject())
        return CiState::None;
    return enumFrom(rollup[u"state"],
                    {{u"SUCCESS", CiState::Passing}, {u"FAILURE", CiState::Failing}, {u"ERROR", CiState::Failing}},
                    CiState::Pending);
}

QDateTime decodeCheckedAt(const QJsonObject &pull)
{
    QDateTime last;
    for (const QJsonObject &suite : nodesOf(pull[u"statusCheckRollup"][u"commit"][u"checkSuites"])) {
        const QDateTime ended = timeOf(suite[u"updatedAt"]);
        if (suite[u"conclusion"].isString() && ended <= timeOf(pull[u"closedAt"]))
            last = std::max(last, ended);
    }
    return last;
}

bool isByNewcomer(const QJsonObject &pull)
{
    // Not every token is told of a first time; the others read NONE.
    static const QStringList strangers{u"FIRST_TIME_CONTRIBUTOR"_s, u"FIRST_TIMER"_s, u"NONE"_s};
    return pull[u"author"].isObject() && !isBot(pull[u"author"])
           && strangers.contains(pull[u"authorAssociation"].toString());
}

} // namespace

QList<QJsonObject> nodesOf(const QJsonValue &connection)
{
    QList<QJsonObject> nodes;
    for (const QJsonValue node : connection[u"nodes"].toArray()) {
        if (node.isObject())
            nodes << node.toObject();
    }
    return nodes;
}

QString nextCursorOf(const QJsonValue &connection)
{
    const QJsonValue page = connection[u"pageInfo"];
    return page[u"hasNextPage"].toBool() ? page[u"endCursor"].toString() : QString();
}

QDateTime timeOf(const QJsonValue &json)
{
    return QDateTime::fromString(json.toString(), Qt::ISODate).toUTC();
}

Mergeable decodeMergeable(const QJsonValue &json)
{
    return enumFrom(json, {{u"MERGEABLE", Mergeable::Yes}, {u"CONFLICTING", Mergeable::Conflicting}},
                    Mergeable::Unknown);
}

Result<PullRequest> decodePull(const QJsonObject &json, PullRequest::Depth depth)
{
    if (json[u"number"].toInt() <= 0 || !json[u"updatedAt"].isString())
        return Error{Error::Kind::BadResponse, Tr::tr("GitHub sent a pull request with no number or date. Try again.")};
    return PullRequest{
        .number = json[u"number"].toInt(),
        .nodeId = json[u"id"].toString(),
        .depth = depth,
        .title = json[u"title"].toString(),
        .body = json[u"body"].toString(),
        .author = loginOf(json[u"author"]),
        .byBot = isBot(json[u"author"]),
        .state =
            enumFrom(json[u"state"], {{u"OPEN", PullState::Open}, {u"MERGED", PullState::Merged}}, PullState::Closed),
        .draft = json[u"isDraft"].toBool(),
        .createdAt = timeOf(json[u"createdAt"]),
        .updatedAt = timeOf(json[u"updatedAt"]),
        .closedAt = timeOf(json[u"closedAt"]),
        .base = json[u"baseRefName"].toString(),
        .head = json[u"headRefName"].toString(),
        .headOid = json[u"headRefOid"].toString(),
        .mergeOid = json[u"mergeCommit"][u"oid"].toString(),
        .labels = decodeAll(json[u"labels"], [](const QJsonObject &label) { return label[u"name"].toString(); }),
        .assignees = decodeAll(json[u"assignees"], [](const QJsonObject &user) { return loginOf(user); }),
        .baseOid = json[u"baseRefOid"].toString(),
        .mergeable = decodeMergeable(json[u"mergeable"]),
        .additions = json[u"additions"].toInt(),
        .deletions = json[u"deletions"].toInt(),
        .changedFiles = json[u"changedFiles"].toInt(),
        .files = decodeAll(json[u"files"], [](const QJsonObject &file) { return file[u"path"].toString(); }),
        .commits = decodeAll(json[u"commits"], decodeCommit),
        .reviews = decodeAll(json[u"reviews"], decodeReview),
        .comments = decodeAll(json[u"comments"], decodeComment),
        .threads = decodeAll(json[u"reviewThreads"], decodeThread),
        .rollup = decodeRollup(json[u"statusCheckRollup"]),
        .checkedAt = decodeCheckedAt(json),
        .byNewcomer = isByNewcomer(json),
        .checks = decodeAll(json[u"statusCheckRollup"][u"contexts"], decodeCheck),
        .requests = decodeAll(json[u"reviewRequests"], decodeRequest),
        .events = decodeAll(json[u"timelineItems"], decodeEvent),
        .closes = decodeAll(
            json[u"closingIssuesReferences"],
            [](const QJsonObject &issue) {
                return LinkedIssue{issue[u"number"].toInt(), issue[u"title"].toString(), issue[u"url"].toString()};
            }),
        .canUpdate = json[u"viewerCanUpdate"].toBool(),
        .fromFork = json[u"isCrossRepository"].toBool(),
        .autoMerge = json[u"autoMergeRequest"].isObject(),
        .lacksReviews = json[u"reviewDecision"] == u"REVIEW_REQUIRED"_s};
}

QList<Check> decodeRuns(const QJsonObject &pull)
{
    QList<Check> runs;
    for (const QJsonObject &suite : nodesOf(pull[u"checkSuites"])) {
        // Other apps get a suite on every commit, which most leave empty for ever.
        const QJsonValue run = suite[u"workflowRun"];
        if (!run.isObject())
            continue;
        const bool finished = suite[u"conclusion"].isString();
        runs.append({.runId = run[u"databaseId"].toInteger(),
                     .name = run[u"workflow"][u"name"].toString(),
                     .event = run[u"event"].toString(),
                     .outcome = suite[finished ? u"conclusion" : u"status"].toString(),
                     .finished = finished,
                     .url = run[u"url"].toString(),
                     .startedAt = timeOf(suite[u"createdAt"]),
                     .completedAt = finished ? timeOf(suite[u"updatedAt"]) : QDateTime(),
                     .attempt = run[u"runAttempt"].toInt()});
    }
    return runs;
}

QStringList decodeProtectedChecks(const QJsonObject &pull)
{
    QStringList names;
    for (const QString &rule : {u"refUpdateRule"_s, u"branchProtectionRule"_s})
        names += pull[u"baseRef"][rule][u"requiredStatusCheckContexts"].toVariant().toStringList();
    names.removeDuplicates();
    return names;
}

qsizetype suiteCountOf(const QJsonObject &pull)
{
    const QJsonValue rollup = pull[u"statusCheckRollup"];
    return rollup.isObject() ? rollup[u"commit"][u"checkSuites"][u"totalCount"].toInt()
                             : nodesOf(pull[u"checkSuites"]).size();
}

QString pulseOf(const QJsonObject &json)
{
    QJsonArray facts{json[u"state"],      json[u"updatedAt"],
                     json[u"headRefOid"], json[u"statusCheckRollup"][u"counts"].toObject(),
                     suiteCountOf(json),  QJsonArray::fromStringList(decodeProtectedChecks(json))};
    for (const QJsonObject &thread : nodesOf(json[u"reviewThreads"]))
        facts << thread[u"isResolved"] << thread[u"isOutdated"];
    return QString::fromLatin1(
        QCryptographicHash::hash(QJsonDocument(facts).toJson(QJsonDocument::Compact), QCryptographicHash::Sha1)
            .toBase64());
}

} // namespace prdesk
