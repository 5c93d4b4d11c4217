#pragma once

#include <QDateTime>
#include <QHash>
#include <QObject>

namespace prdesk {

class Desk;

/// After each sync, fetches the diffs of the pull requests that wait for the user, so that they open offline.
class DiffPrefetcher : public QObject
{
    Q_OBJECT

public:
    DiffPrefetcher(Desk &desk, QObject *parent);

private:
    void fetch();

    Desk &m_desk;
    QHash<int, QDateTime> m_fetched; ///< when each had last changed
    /// Not the last run's sync, whose time is read at the start, when the first painting needs the cores.
    QDateTime m_lookedAt = QDateTime::currentDateTimeUtc();
    bool m_fetching = false;
};

} // namespace prdesk
