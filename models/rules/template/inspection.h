#pragma once

#include "domain/pullrequest.h"
#include "domain/violation.h"
#include "rules/template/form.h"
#include "rules/template/owntemplate.h"

namespace prdesk {

/// One body, to be held against one form.
struct Inspection
{
    const PullRequest &pull;
    const Outline &outline;
    const Form &form;
    const TemplateSettings &settings;
    const OwnTemplate &own;
    int original = 0; ///< of a cherry-pick
};

/// Every violation but `outdated-template`, in the order of their lines.
QList<Violation> inspect(const Inspection &inspection);

} // namespace prdesk
