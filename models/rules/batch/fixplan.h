#pragma once

#include "domain/classes.h"
#include "domain/pullrequest.h"
#include "rules/batch/plan.h"

namespace prdesk {

class TemplateBook;

/// Makes the certain fixes and writes the assigned classes in. With `comment`, it also asks the author for the
/// rest, unless the same words are there already.
PlannedChange planFix(const PullRequest &pull, const std::optional<Assignment> &assignment,
                      const TemplateBook &templates, bool comment);

} // namespace prdesk
