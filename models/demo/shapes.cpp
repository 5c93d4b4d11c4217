#include "demo/shapes.h"

#include "demo/checkshapes.h"
#include "domain/json.h"
#include "domain/names.h"
#include "domain/tr.h"

namespace prdesk::demo {

namespace {

QJsonObject actorNode(const QString &login, bool isBot = false)
{
    return {{u"__typename"_s, isBot ? u"Bot"_s : u"User"_s}, {u"login"_s, login}};
}

QJsonObject reviewerNode(const QString &name)
{
    return name.contains(u'/') ? QJsonObject{{u"__typename"_s, u"Team"_s}, {u"combinedSlug"_s, name}} : actorNode(name);
}

QString reviewStateWord(ReviewState state)
{
    static const QStringList words{u"COMMENTED"_s, u"APPROVED"_s, u"CHANGES_REQUESTED"_s, u"DISMISSED"_s, u"PENDING"_s};
    return words.at(qsizetype(state));
}

bool isMember(const Comment &comment)
{
    return !comment.byBot && !comment.author.startsWith(u"visitor") && !comment.author.startsWith(u"author");
}

QJsonObject commentNode(const Comment &comment)
{
    return {{u"id"_s, comment.id},
            {u"body"_s, comment.body},
            {u"createdAt"_s, timeOrNull(comment.at)},
            {u"author"_s, actorNode(comment.author, comment.byBot)},
            {u"authorAssociation"_s, isMember(comment) ? u"MEMBER"_s : u"NONE"_s},
            {u"url"_s, comment.url}};
}

QJsonObject reviewNode(const Review &review)
{
    QJsonObject node = commentNode(review.post);
    node[u"state"] = reviewStateWord(review.state);
    node[u"commit"] = only("oid", review.commit);
    node[u"authorCanPushToRepository"] = isMember(review.post);
    return node;
}

QJsonObject commitNode(const Commit &commit)
{
    return only("commit", QJsonObject{{u"oid"_s, commit.oid},
                                      {u"committedDate"_s, timeOrNull(commit.at)},
                                      {u"messageHeadline"_s, commit.headline},
                                      {u"parents"_s, only("totalCount", 1)}});
}

QJsonObject eventNode(const TimelineEvent &event)
{
    static const QStringList types{
        u"Closed"_s,          u"Reopened"_s,        u"Merged"_s,         u"HeadRefForcePushed"_s,
        u"ReviewRequested"_s, u"ReviewDismissed"_s, u"ReadyForReview"_s, u"CrossReferenced"_s};
    QJsonObject node{{u"__typename"_s, types.at(qsizetype(event.kind)) + u"Event"_s},
                     {u"createdAt"_s, timeOrNull(event.at)},
                     {u"actor"_s, actorNode(event.actor)}};
    if (event.kind == TimelineEvent::Kind::ReviewRequested) {
        node[u"requestedReviewer"] = reviewerNode(event.subject);
    } else if (event.kind == TimelineEvent::Kind::ReviewDismissed) {
        node[u"previousReviewState"] = reviewStateWord(event.dismissedState);
        node[u"review"] = only("author", actorNode(event.subject));
        node[u"pullRequestCommit"] = only("commit", QJsonObject());
    } else if (event.kind == TimelineEvent::Kind::Referenced) {
        node[u"source"] = issueNode({event.number, event.subject, event.url});
    }
    return node;
}

} // namespace

QJsonObject only(const char *key, const QJsonValue &value)
{
    return {{QString::fromLatin1(key), value}};
}

QJsonObject connection(const QJsonArray &nodes)
{
    return {{u"totalCount"_s, nodes.size()}, {u"pageInfo"_s, only("hasNextPage", false)}, {u"nodes"_s, nodes}};
}

QJsonObject issueNode(const LinkedIssue &issue)
{
    return {{u"number"_s, issue.number}, {u"title"_s, issue.title}, {u"url"_s, issue.url}};
}

QJsonObject labelNode(const QString &name)
{
    return {{u"id"_s, u"L_"_s + name}, {u"name"_s, name}};
}

QJsonObject threadNode(const ReviewThread &thread)
{
    const auto placedComment = [&thread](const Comment &comment) {
        QJsonObject node = commentNode(comment);
        node[u"state"] = comment.pending ? u"PENDING"_s : u"SUBMITTED"_s;
        node[u"diffHunk"] = thread.hunk;
        node[u"originalCommit"] = only("oid", thread.originalCommit);
        return node;
    };
    return {{u"id"_s, thread.id},
            {u"path"_s, thread.path},
            {u"line"_s, thread.outdated ? QJsonValue() : thread.line},
            {u"originalLine"_s, thread.originalLine},
            {u"originalStartLine"_s, thread.originalStartLine},
            {u"diffSide"_s, thread.onOldSide ? u"LEFT"_s : u"RIGHT"_s},
            {u"isOutdated"_s, thread.outdated},
            {u"isResolved"_s, thread.resolved},
            {u"resolvedBy"_s, thread.resolved ? actorNode(thread.resolvedBy) : QJsonValue()},
            {u"viewerCanReply"_s, true},
            {u"viewerCanResolve"_s, !thread.resolved},
            {u"viewerCanUnresolve"_s, thread.resolved},
            {u"comments"_s, connection(jsonArrayOf(thread.comments, placedComment))}};
}

QJsonObject listedNode(const Pull &pull)
{
    return {{u"id"_s, pull.nodeId},
            {u"number"_s, pull.number},
            {u"title"_s, pull.title},
            {u"body"_s, pull.body},
            {u"state"_s, nameOf(pull.state).toUpper()},
            {u"isDraft"_s, pull.draft},
            {u"createdAt"_s, timeOrNull(pull.createdAt)},
            {u"updatedAt"_s, timeOrNull(pull.updatedAt)},
            {u"closedAt"_s, timeOrNull(pull.closedAt)},
            {u"author"_s, actorNode(pull.author, pull.byBot)},
            {u"baseRefName"_s, pull.base},
            {u"headRefName"_s, pull.head},
            {u"headRefOid"_s, pull.headOid},
            {u"mergeCommit"_s, pull.mergeOid.isEmpty() ? QJsonValue() : only("oid", pull.mergeOid)},
            {u"labels"_s, connection(jsonArrayOf(pull.labels, labelNode))},
            {u"assignees"_s, connection(jsonArrayOf(pull.assignees, reviewerNode))}};
}

QJsonObject pullNode(const World &world, const Pull &pull)
{
    const QList<FileChange> changes = changesOf(pull, Stage::Base, Stage::Head);
    const auto total = [&changes](int FileChange::*count) {
        return std::transform_reduce(changes.begin(), changes.end(), 0, std::plus(), std::mem_fn(count));
    };
    const auto fileNode = [&pull](const FileChange &file) {
        return QJsonObject{{u"path"_s, file.path},
                           {u"viewerViewedState"_s, pull.viewed.contains(file.path) ? u"VIEWED"_s : u"UNVIEWED"_s}};
    };
    const auto requestNode = [](const ReviewRequest &one) { return only("requestedReviewer", reviewerNode(one.name)); };

    QJsonObject node = listedNode(pull);
    node[u"baseRefOid"] = pull.baseOid;
    node[u"mergeable"] = pull.mergeable == Mergeable::Yes ? u"MERGEABLE"_s : u"CONFLICTING"_s;
    node[u"additions"] = total(&FileChange::additions);
    node[u"deletions"] = total(&FileChange::deletions);
    node[u"changedFiles"] = changes.size();
    node[u"viewerCanUpdate"] = true;
    node[u"statusCheckRollup"] = rollupNode(world.jobsOn(pull.headOid));
    node[u"baseRef"] =
        only("refUpdateRule", only("requiredStatusCheckContexts", QJsonArray::fromStringList(world.requiredChecks)));
    node[u"isCrossRepository"] = true;
    node[u"authorAssociation"] = pull.author.startsWith(u"visitor") ? u"FIRST_TIME_CONTRIBUTOR"_s : u"CONTRIBUTOR"_s;
    node[u"files"] = connection(jsonArrayOf(changes, fileNode));
    node[u"commits"] = connection(jsonArrayOf(pull.commits, commitNode));
    node[u"reviews"] = connection(jsonArrayOf(pull.reviews, reviewNode));
    node[u"comments"] = connection(jsonArrayOf(pull.comments, commentNode));
    node[u"reviewThreads"] = connection(jsonArrayOf(pull.threads, threadNode));
    node[u"reviewRequests"] = connection(jsonArrayOf(pull.requests, requestNode));
    node[u"closingIssuesReferences"] = connection(jsonArrayOf(pull.closes, issueNode));
    node[u"timelineItems"] = connection(jsonArrayOf(pull.events, eventNode));
    return node;
}

QList<FileChange> changesOf(const Pull &pull, Stage from, Stage to)
{
    QList<FileChange> changes;
    for (const StagedFile &file : pull.stagedFiles) {
        if (const std::optional<FileChange> change = file.change(from, to))
            changes.append(*change);
    }
    return changes;
}

} // namespace prdesk::demo
