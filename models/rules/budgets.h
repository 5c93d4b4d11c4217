#pragma once

#include "domain/repository.h"

namespace prdesk {

/// Whether less than a fifth is left of an hour that is not over. That fifth is kept for what the user does.
inline bool isRunningLow(const std::optional<RateBudget> &budget, const QDateTime &now)
{
    return budget && budget->resetsAt > now && budget->left < budget->limit / 5;
}

} // namespace prdesk
