#include "workflows/ci/failurelog.h"

#include "domain/text.h"
#include "domain/tr.h"

namespace prdesk {

Result<void> FailureLog::note(const Result<void> &outcome, const QString &subject)
{
    constexpr int maxUnreachable = 4;
    if (outcome) {
        m_unreachableInARow = 0;
        return {};
    }
    Error error = outcome.error();
    switch (error.kind) {
    case Error::Kind::Offline:
    case Error::Kind::TimedOut:
    case Error::Kind::Forbidden:
        ++m_unreachableInARow;
        break;
    case Error::Kind::BadInput:
    case Error::Kind::BadResponse:
    case Error::Kind::Gone:
    case Error::Kind::NotFound:
    case Error::Kind::Refused:
        break;
    default:
        return error;
    }
    if (++m_count == 1) {
        error.message = Tr::tr("The results of %1 could not be collected. %2").arg(inertLine(subject), error.message);
        m_first = error;
    }
    return m_unreachableInARow < maxUnreachable ? Result<void>() : summary();
}

Result<void> FailureLog::summary() const
{
    if (!m_first)
        return {};
    Error error = *m_first;
    if (m_count > 1) {
        error.message += u' ' + Tr::tr("%Ln more requests failed too.", nullptr, m_count - 1);
    }
    return error;
}

} // namespace prdesk
