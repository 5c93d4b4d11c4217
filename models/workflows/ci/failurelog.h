#pragma once

#include "domain/result.h"
#include "store/records.h"

namespace prdesk {

/// The failures of one collection, which goes on past those that may concern only one thing. Such a thing is
/// reported once; from then on it is set aside, and failing again fails no collection.
class FailureLog
{
public:
    explicit FailureLog(Database &cache) : m_records(cache) {}

    static bool mayConcernOneThing(const Error &error);

    /// `key` identifies what was asked for, and `subject` names it to the user. Gives an error only when going on is
    /// pointless.
    Result<void> note(const Result<void> &outcome, const QString &key, const QString &subject);
    /// The first new failure, and how many more there were.
    Result<void> summary() const;
    /// Forgets what was set aside before that time.
    Result<void> prune(const QDateTime &before);

private:
    Records m_records;
    std::optional<Error> m_first;
    int m_count = 0;
    int m_unreachableInARow = 0;
};

} // namespace prdesk
