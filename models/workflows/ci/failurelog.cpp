#include "workflows/ci/failurelog.h"

#include "domain/logging.h"
#include "domain/text.h"
#include "domain/tr.h"

namespace prdesk {

namespace {

const auto setAsideRecords = u"ci-set-aside"_s;

bool isUnreachable(const Error &error)
{
    return error.kind == Error::Kind::Offline || error.kind == Error::Kind::TimedOut
           || error.kind == Error::Kind::Forbidden;
}

} // namespace

bool FailureLog::mayConcernOneThing(const Error &error)
{
    using enum Error::Kind;
    return isUnreachable(error) || QList{BadInput, BadResponse, Gone, NotFound, Refused}.contains(error.kind);
}

Result<void> FailureLog::note(const Result<void> &outcome, const QString &key, const QString &subject)
{
    constexpr int maxUnreachable = 4;
    if (outcome) {
        m_unreachableInARow = 0;
        return {};
    }
    Error error = outcome.error();
    if (!mayConcernOneThing(error))
        return error;
    qCWarning(ciLog).noquote() << "Set aside" << key << error.message;
    const Result<QDateTime> setAsideAt = m_records.get<QDateTime>(setAsideRecords, key);
    PRDESK_TRY(setAsideAt);
    PRDESK_TRY(m_records.put(setAsideRecords, key, QDateTime::currentDateTimeUtc()));
    if (setAsideAt->isValid())
        return {};

    m_unreachableInARow += isUnreachable(error) ? 1 : 0;
    if (++m_count == 1) {
        error.message = Tr::tr("The results of %1 are set aside, and will be tried again. %2")
                            .arg(inertLine(subject), error.message);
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

Result<void> FailureLog::prune(const QDateTime &before)
{
    const Result<QMap<QString, QDateTime>> all = m_records.all<QDateTime>(setAsideRecords);
    PRDESK_TRY(all);
    for (auto entry = all->begin(); entry != all->end(); ++entry) {
        if (*entry < before)
            PRDESK_TRY(m_records.remove(setAsideRecords, entry.key()));
    }
    return {};
}

} // namespace prdesk
