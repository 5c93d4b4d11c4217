#include "workflows/sync/intake.h"

#include "domain/logging.h"
#include "domain/profile/profile.h"
#include "domain/tr.h"
#include "store/database.h"
#include "store/pullstore.h"
#include "workflows/judging.h"
#include "workflows/sync/setaside.h"
#include "workflows/workspace.h"

#include <QCryptographicHash>

namespace prdesk {

namespace {

bool supersedes(const PullRequest &pull, const QDateTime &requestedAt, const CachedStamp &cached)
{
    if (pull.depth < cached.depth)
        return false;
    // Equal stamps do not mean equal data, so the request that started later wins; unless the clock was set back.
    return pull.depth > cached.depth || requestedAt >= cached.requestedAt
           || cached.requestedAt > QDateTime::currentDateTimeUtc();
}

/// Puts one batch into the cache, inside a transaction.
class BatchStore
{
public:
    BatchStore(Workspace &workspace, const PullBatch &batch)
        : m_workspace(workspace), m_batch(batch), m_pulls(workspace.cache()), m_version(fetchVersion(workspace))
    {}

    Result<void> run();
    const QList<int> &changed() const { return m_changed; }

private:
    Result<void> put(const FetchedPull &fetched);
    Result<void> note(int number, const std::optional<SetAside> &setAside);

    Workspace &m_workspace;
    const PullBatch &m_batch;
    PullStore m_pulls;
    QString m_version;
    QMap<int, SetAside> m_setAside;
    QList<int> m_wanted;
    QList<int> m_changed;
};

Result<void> BatchStore::note(int number, const std::optional<SetAside> &setAside)
{
    if (!setAside)
        return m_setAside.remove(number) > 0 ? saveSetAside(m_workspace, number, {}) : Result<void>();
    qCWarning(syncLog, "#%d is set aside (attempt %d). %s", number, setAside->attempts, qPrintable(setAside->message));
    m_setAside.insert(number, *setAside);
    return saveSetAside(m_workspace, number, setAside);
}

Result<void> BatchStore::put(const FetchedPull &fetched)
{
    PullRequest pull = fetched.pull;
    const Result<std::optional<CachedStamp>> cached = m_pulls.stamp(pull.number);
    PRDESK_TRY(cached);
    if (*cached && !supersedes(pull, m_batch.requestedAt, **cached)) {
        if (pull.updatedAt > (*cached)->updatedAt || (*cached)->version != m_version)
            m_wanted << pull.number;
        return {};
    }

    const bool whole = pull.depth == PullRequest::Depth::Full
                       || (pull.depth == PullRequest::Depth::History && pull.state != PullState::Open);
    if (whole && !m_batch.failed.contains(pull.number))
        PRDESK_TRY(note(pull.number, pull.setAside));
    else if (m_setAside.contains(pull.number))
        pull.setAside = m_setAside.value(pull.number);
    if (fetched.unsettled || (!whole && !pull.setAside))
        m_wanted << pull.number;
    PRDESK_TRY(m_pulls.put(pull, fetched.pulse, m_batch.requestedAt, m_version));
    m_changed << pull.number;
    return storeSummary(m_workspace, pull);
}

Result<void> BatchStore::run()
{
    const Result<QMap<int, SetAside>> setAside = loadSetAside(m_workspace);
    PRDESK_TRY(setAside);
    m_setAside = *setAside;
    for (auto failure = m_batch.failed.begin(); failure != m_batch.failed.end(); ++failure)
        PRDESK_TRY(note(failure.key(), setAsideFor(SetAside::Part::Pull, *failure, m_setAside.value(failure.key()))));
    for (const FetchedPull &fetched : m_batch.pulls)
        PRDESK_TRY(put(fetched));
    for (const int number : m_batch.vanished) {
        PRDESK_TRY(m_pulls.remove(number));
        PRDESK_TRY(summariesOf(m_workspace).remove(number));
        PRDESK_TRY(note(number, {}));
        m_changed << number;
    }
    return m_pulls.setWanted(m_wanted + m_batch.unlisted, true);
}

} // namespace

QString fetchVersion(Workspace &workspace)
{
    // Raise it whenever the queries gain a field that cached pull requests should have too.
    QString version = u"3"_s;
    if (const LandingSettings &landing = workspace.profile().landing; !landing.isEmpty()) {
        const QStringList keys =
            landing.trailers + landing.bots + QStringList{landing.landedLabel, landing.revertedLabel};
        const QByteArray digest = QCryptographicHash::hash(keys.join(u'\n').toUtf8(), QCryptographicHash::Sha1);
        version += u'-' + QString::fromLatin1(digest.toHex().first(8));
    }
    return version;
}

Result<void> storeBatch(Workspace &workspace, const PullBatch &batch, const std::function<Result<void>()> &alongside)
{
    BatchStore store(workspace, batch);
    PRDESK_TRY(workspace.cache().transaction([&]() -> Result<void> {
        if (alongside)
            PRDESK_TRY(alongside());
        return store.run();
    }));
    if (!store.changed().isEmpty())
        emit workspace.pullsChanged(store.changed());
    return {};
}

Result<QList<int>> changedAmong(Workspace &workspace, const QList<PullStamp> &stamps, const QDateTime &oldest)
{
    const QString version = fetchVersion(workspace);
    QList<int> changed;
    for (const PullStamp &stamp : stamps) {
        const Result<std::optional<CachedStamp>> cached = PullStore(workspace.cache()).stamp(stamp.number);
        PRDESK_TRY(cached);
        if (stamp.updatedAt >= oldest
            && (!*cached || (*cached)->updatedAt != stamp.updatedAt || (*cached)->version != version))
            changed << stamp.number;
    }
    return changed;
}

} // namespace prdesk
