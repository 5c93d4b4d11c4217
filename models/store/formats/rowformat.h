#pragma once

#include "domain/classes.h"
#include "domain/summary.h"
#include "domain/turn.h"

namespace prdesk {

// The fields of a cached row. Rows are worked out anew by each build of the program, so these may change freely.

void describe(Classes &classes, auto &&field)
{
    field("categories", classes.categories);
    field("types", classes.types);
    field("categorySource", classes.categorySource);
    field("typeSource", classes.typeSource);
    field("contested", classes.contested);
}

void describe(Turn &turn, auto &&field)
{
    field("who", turn.who);
    field("reason", turn.reason);
    field("logins", turn.logins);
    field("teams", turn.teams);
    field("since", turn.since);
    field("count", turn.count);
    field("viewer", turn.viewer);
}

void describe(Timing &timing, auto &&field)
{
    field("readyAt", timing.readyAt);
    field("reviewedAt", timing.reviewedAt);
    for (int &seconds : timing.spent)
        field("spent", seconds);
}

void describe(PullSummary &summary, auto &&field)
{
    field("number", summary.number);
    field("title", summary.title);
    field("author", summary.author);
    field("byBot", summary.byBot);
    field("state", summary.state);
    field("draft", summary.draft);
    field("conflict", summary.conflict);
    field("listedOnly", summary.listedOnly);
    field("byNewcomer", summary.byNewcomer);
    field("base", summary.base);
    field("createdAt", summary.createdAt);
    field("updatedAt", summary.updatedAt);
    field("closedAt", summary.closedAt);
    field("timing", summary.timing);
    field("labels", summary.labels);
    field("files", summary.files);
    field("reviewers", summary.reviewers);
    field("requested", summary.requested);
    field("approvers", summary.approvers);
    field("assignees", summary.assignees);
    field("mentioned", summary.mentioned);
    field("commenters", summary.commenters);
    field("problem", summary.problem);
    field("classes", summary.classes);
    field("errorRules", summary.errorRules);
    field("warningRules", summary.warningRules);
    field("turn", summary.turn);
    field("myTurn", summary.myTurn);
    field("inbox", summary.inbox);
    field("unread", summary.unread);
    field("snoozed", summary.snoozed);
    field("openThreads", summary.openThreads);
    field("totalThreads", summary.totalThreads);
    field("followUps", summary.followUps);
    field("ci", summary.ci);
    field("operators", summary.operators);
    field("newFailures", summary.newFailures);
    field("otherFailures", summary.otherFailures);
    field("benchmarks", summary.benchmarks);
    field("regressions", summary.regressions);
    field("improvements", summary.improvements);
}

} // namespace prdesk
