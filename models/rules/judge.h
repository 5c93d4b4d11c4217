#pragma once

#include "domain/profile/profile.h"
#include "domain/pulldetail.h"
#include "domain/repository.h"
#include "rules/template/templatebook.h"

namespace prdesk {

/// What every pull request of a repository is judged by.
struct Standards
{
    const Profile &profile;
    TemplateBook templates;
    Repository repository;
    Scope scope;
    QDateTime now;
};

/// Fills in all of a detail but what it starts with: `pull`, `marks` and `findings`.
/// `original` holds the classes of the pull request that it is a cherry-pick of.
void judge(PullDetail &detail, const std::optional<Classes> &original, const Standards &standards);

/// When the verdicts will change with nothing but time passing; invalid if they will not.
QDateTime expiryOf(const PullDetail &detail, const Standards &standards);

} // namespace prdesk
