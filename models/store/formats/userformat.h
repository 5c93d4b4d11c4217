#pragma once

#include "domain/classes.h"
#include "domain/marks.h"
#include "domain/turn.h"

namespace prdesk {

// How the user's own data is stored; see store/codec.h. Every later release must read these names.

void describe(Assignment &assignment, auto &&field)
{
    field("categories", assignment.categories);
    field("types", assignment.types);
    field("declaredCategories", assignment.declaredCategories);
    field("declaredTypes", assignment.declaredTypes);
}

void describe(Overrule &overrule, auto &&field)
{
    field("state", overrule.state);
    field("lastCommentId", overrule.lastCommentId);
}

void describe(FollowUpTick &tick, auto &&field)
{
    field("at", tick.at);
    field("doneIn", tick.doneIn);
}

void describe(Snooze &snooze, auto &&field)
{
    field("until", snooze.until);
    field("pullUpdatedAt", snooze.pullUpdatedAt);
}

void describe(PullMarks &marks, auto &&field)
{
    field("assignment", marks.assignment);
    field("overrules", marks.overrules);
    field("ticks", marks.ticks);
    field("seenAt", marks.seenAt);
    field("snooze", marks.snooze);
}

void describe(Scope &scope, auto &&field)
{
    field("categories", scope.categories);
    field("paths", scope.paths);
    field("teams", scope.teams);
}

} // namespace prdesk
