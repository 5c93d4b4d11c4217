#include "live/review/diffprefetcher.h"

#include "live/desk.h"
#include "workflows/pulls.h"
#include "workflows/review/rounds.h"

namespace prdesk {

DiffPrefetcher::DiffPrefetcher(Desk &desk, QObject *parent) : QObject(parent), m_desk(desk)
{
    connect(&desk, &Desk::syncStatusChanged, this, [this] {
        if (const QDateTime syncedAt = m_desk.syncStatus().syncedAt; syncedAt > m_lookedAt && !m_fetching) {
            m_lookedAt = syncedAt;
            fetch();
        }
    });
}

void DiffPrefetcher::fetch()
{
    const auto work = [fetched = m_fetched](Workspace &workspace, const Task &task) mutable {
        constexpr qsizetype mostAtOnce = 20;
        QHash<int, QDateTime> changedAt;
        QList<int> due;
        // From the cache, since the desk's rows have not yet followed the sync that just ended.
        for (const SummaryPtr &row : loadSummaries(workspace, Which::Open, task).value_or({})) {
            if (row->myTurn && fetched.value(row->number) != row->updatedAt && due.size() < mostAtOnce) {
                due << row->number;
                changedAt.insert(row->number, row->updatedAt);
            }
        }
        for (const int number : fetchDiffsAhead(workspace, due, task))
            fetched.insert(number, changedAt[number]);
        return fetched;
    };
    m_fetching = true;
    m_desk.run(Jobs::Lane::Slow, this, work, [this](const QHash<int, QDateTime> &fetched) {
        m_fetched = fetched;
        m_fetching = false;
    });
}

} // namespace prdesk
