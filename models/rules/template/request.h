#pragma once

#include "domain/pullrequest.h"
#include "domain/violation.h"
#include "rules/template/form.h"

namespace prdesk {

/// The comment that asks the author to mend those of `violations` that have no certain fix; empty if there are none.
QString wordRequest(const PullRequest &pull, const QList<Violation> &violations, const QList<Field> &fields,
                    const std::optional<DevLinkRule> &devLink, const TemplateComment &wording);

} // namespace prdesk
