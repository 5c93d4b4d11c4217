#pragma once

#include "domain/result.h"

namespace prdesk {

/// The failures of one collection, which goes on past those that may concern only one job.
class FailureLog
{
public:
    /// Notes an outcome. Gives an error only when going on is pointless.
    Result<void> note(const Result<void> &outcome, const QString &subject);
    /// The first failure, and how many more there were.
    Result<void> summary() const;

private:
    std::optional<Error> m_first;
    int m_count = 0;
    int m_unreachableInARow = 0;
};

} // namespace prdesk
