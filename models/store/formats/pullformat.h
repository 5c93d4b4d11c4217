#pragma once

#include "domain/check.h"
#include "domain/pullrequest.h"
#include "domain/repository.h"

namespace prdesk {

// How what comes from GitHub is cached; see store/codec.h.

void describe(Check &check, auto &&field)
{
    field("source", check.source);
    field("id", check.id);
    field("runId", check.runId);
    field("workflow", check.workflow);
    field("name", check.name);
    field("event", check.event);
    field("outcome", check.outcome);
    field("finished", check.finished);
    field("required", check.required);
    field("url", check.url);
    field("startedAt", check.startedAt);
    field("completedAt", check.completedAt);
    field("attempt", check.attempt);
}

void describe(Comment &comment, auto &&field)
{
    field("id", comment.id);
    field("author", comment.author);
    field("byBot", comment.byBot);
    field("at", comment.at);
    field("body", comment.body);
    field("url", comment.url);
    field("pending", comment.pending);
    field("minimized", comment.minimized);
    field("byMember", comment.byMember);
}

void describe(Review &review, auto &&field)
{
    field("post", review.post);
    field("state", review.state);
    field("commit", review.commit);
    field("access", review.access);
}

void describe(ReviewThread &thread, auto &&field)
{
    field("id", thread.id);
    field("path", thread.path);
    field("line", thread.line);
    field("originalLine", thread.originalLine);
    field("originalStartLine", thread.originalStartLine);
    field("onOldSide", thread.onOldSide);
    field("originalCommit", thread.originalCommit);
    field("hunk", thread.hunk);
    field("outdated", thread.outdated);
    field("resolved", thread.resolved);
    field("resolvedBy", thread.resolvedBy);
    field("canReply", thread.canReply);
    field("canResolve", thread.canResolve);
    field("comments", thread.comments);
}

void describe(ReviewRequest &request, auto &&field)
{
    field("name", request.name);
    field("team", request.team);
    field("codeOwner", request.codeOwner);
}

void describe(FileChange &change, auto &&field)
{
    field("path", change.path);
    field("previousPath", change.previousPath);
    field("status", change.status);
    field("additions", change.additions);
    field("deletions", change.deletions);
    field("patch", change.patch);
}

void describe(Commit &commit, auto &&field)
{
    field("oid", commit.oid);
    field("at", commit.at);
    field("headline", commit.headline);
    field("merge", commit.merge);
    field("changes", commit.changes);
}

void describe(TimelineEvent &event, auto &&field)
{
    field("kind", event.kind);
    field("at", event.at);
    field("actor", event.actor);
    field("subject", event.subject);
    field("url", event.url);
    field("number", event.number);
    field("dismissedState", event.dismissedState);
    field("byPush", event.byPush);
}

void describe(LinkedIssue &issue, auto &&field)
{
    field("number", issue.number);
    field("title", issue.title);
    field("url", issue.url);
}

void describe(SetAside &setAside, auto &&field)
{
    field("part", setAside.part);
    field("message", setAside.message);
    field("attempts", setAside.attempts);
    field("retryAt", setAside.retryAt);
}

void describe(PullRequest &request, auto &&field)
{
    field("number", request.number);
    field("nodeId", request.nodeId);
    field("depth", request.depth);
    field("title", request.title);
    field("body", request.body);
    field("author", request.author);
    field("byBot", request.byBot);
    field("state", request.state);
    field("draft", request.draft);
    field("createdAt", request.createdAt);
    field("updatedAt", request.updatedAt);
    field("closedAt", request.closedAt);
    field("base", request.base);
    field("head", request.head);
    field("headOid", request.headOid);
    field("mergeOid", request.mergeOid);
    field("labels", request.labels);
    field("assignees", request.assignees);
    field("baseOid", request.baseOid);
    field("mergeable", request.mergeable);
    field("additions", request.additions);
    field("deletions", request.deletions);
    field("changedFiles", request.changedFiles);
    field("files", request.files);
    field("commits", request.commits);
    field("reviews", request.reviews);
    field("comments", request.comments);
    field("threads", request.threads);
    field("rollup", request.rollup);
    field("checkedAt", request.checkedAt);
    field("byNewcomer", request.byNewcomer);
    field("checks", request.checks);
    field("requests", request.requests);
    field("events", request.events);
    field("closes", request.closes);
    field("canUpdate", request.canUpdate);
    field("fromFork", request.fromFork);
    field("autoMerge", request.autoMerge);
    field("lacksReviews", request.lacksReviews);
    field("landedByClosing", request.landedByClosing);
    field("setAside", request.setAside);
}

void describe(Label &label, auto &&field)
{
    field("name", label.name);
    field("color", label.color);
    field("description", label.description);
}

void describe(Repository &repository, auto &&field)
{
    field("nodeId", repository.nodeId);
    field("fullName", repository.fullName);
    field("defaultBranch", repository.defaultBranch);
    field("viewer", repository.viewer);
    field("permission", repository.permission);
    field("labels", repository.labels);
    field("pullTemplate", repository.pullTemplate);
    field("pullCount", repository.pullCount);
    field("openCount", repository.openCount);
    field("knownTeams", repository.knownTeams);
    field("otherTemplates", repository.otherTemplates);
    field("headOid", repository.headOid);
}

} // namespace prdesk
