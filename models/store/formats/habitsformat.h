#pragma once

#include "domain/templatehabits.h"

namespace prdesk {

void describe(TemplateHabits &habits, auto &&field)
{
    field("filledSections", habits.filledSections);
    field("skippedSections", habits.skippedSections);
    field("categories", habits.categories);
    field("types", habits.types);
}

} // namespace prdesk
