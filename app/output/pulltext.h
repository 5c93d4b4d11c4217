#pragma once

#include "domain/pulldetail.h"
#include "domain/repository.h"

namespace prdesk {

/// A pull request for reading in a terminal: its verdicts, and the evidence for those that call for action.
QString detailText(const PullDetail &detail, const RepoId &repo);

} // namespace prdesk
