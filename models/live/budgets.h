#pragma once

#include "domain/repository.h"

#include <algorithm>
#include <chrono>

namespace prdesk {

/// Whether less than a fifth is left of an hour that is not over. That fifth is kept for what the user does.
inline bool isRunningLow(const std::optional<RateBudget> &budget, const QDateTime &now)
{
    return budget && budget->resetsAt > now && budget->left < budget->limit / 5;
}

/// How long to wait before the next attempt: until a rate limit ends, or else as usual.
inline std::chrono::milliseconds pauseAfter(const Error &error, std::chrono::milliseconds usual)
{
    return error.retryAt.isValid() ? std::chrono::milliseconds(
               std::max<qint64>(1000, QDateTime::currentDateTimeUtc().msecsTo(error.retryAt)))
                                   : usual;
}

/// Pressing on with a bad token locks the user out of GitHub for a while.
inline bool needsTheUser(const Error &error)
{
    return error.kind == Error::Kind::BadToken || error.kind == Error::Kind::NoToken;
}

} // namespace prdesk
