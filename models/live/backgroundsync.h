#pragma once

#include "domain/repository.h"
#include "domain/summary.h"
#include "domain/write.h"
#include "live/jobs.h"

#include <QDeadlineTimer>
#include <QHash>
#include <QTimer>

#include <list>

namespace prdesk {

class Workspace;

/// What waits for the user in one repository.
struct InboxCount
{
    int yourTurn = 0;
    int unsent = 0;  ///< writes that wait, are held or have failed
    QString problem; ///< why it could not be opened or synced

    static InboxCount of(const QList<SummaryPtr> &open, const QList<OutboxEntry> &outbox);
};

/// Keeps the repositories that are out of view current, and sends their outboxes. However many there are, they share
/// one sync a minute and one sender, and leave the end of the hour's budget to the repository in view.
class BackgroundSync : public QObject
{
    Q_OBJECT

public:
    using Opener = std::function<Result<std::shared_ptr<Workspace>>()>;

    /// `openerOf` gives what opens a repository on a worker thread.
    BackgroundSync(std::shared_ptr<WorkerThreads> threads, std::function<Opener(const RepoId &)> openerOf);

    /// Work on any other is cancelled.
    void setRepositories(const QList<RepoId> &repos);
    /// A host's budgets are the user's, whichever repository's reply told them.
    void noteBudgets(const QString &host, const RateBudgets &budgets);
    InboxCount countOf(const RepoId &repo) const;
    /// Whether it waits for the clock or the budget.
    bool isIdle() const;

private:
    enum class Step { Count, Send, Sync };
    struct Outcome;
    struct Entry
    {
        RepoId repo;
        std::shared_ptr<Workspace> workspace;
        InboxCount count;
        bool hasDueWrites = false;
        bool suspended = false; ///< until it is opened, since the user has to act
        std::optional<Step> step = Step::Count;
        QDeadlineTimer nextSync;
        QDeadlineTimer nextSend;
        QObject context;
    };

    void open(Entry &entry);
    void proceed();
    void start(Entry &entry, Step step);
    void finish(Entry &entry, Step step, const Outcome &outcome);

    Jobs m_jobs;
    std::function<Opener(const RepoId &)> m_openerOf;
    std::list<Entry> m_entries;
    QHash<QString, RateBudget> m_points; ///< by host
    QDeadlineTimer m_nextSync;
    QTimer m_ticks;
};

} // namespace prdesk
