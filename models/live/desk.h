#pragma once

#include "domain/profile/taxonomy.h"
#include "domain/pulldetail.h"
#include "domain/repository.h"
#include "domain/write.h"
#include "live/coalescedjob.h"
#include "live/jobs.h"
#include "live/rowset.h"
#include "rules/query/query.h"
#include "rules/template/templatebook.h"

#include <QTimer>

namespace prdesk {

class Scheduler;
class Workspace;

struct SyncStatus
{
    bool running = false;
    Progress progress;
    QDateTime syncedAt; ///< invalid before the first complete sync
    /// The first `syncedAt` since the desk was opened, cut to the second as GitHub's times are. What is later is news.
    QDateTime firstSyncedAt;
    bool historyComplete = false;
    std::optional<Error> error; ///< of the last attempt
    RateBudgets budgets;
};

/// The window's side of a workspace. It lives on the GUI thread, holds the rows in memory, and never blocks.
class Desk : public QObject
{
    Q_OBJECT

public:
    /// Starts to load the cached rows, the open ones first.
    explicit Desk(std::shared_ptr<Workspace> workspace, std::shared_ptr<WorkerThreads> threads = {});
    /// Cancels its work. On shared threads it waits for none, and the ordered changes are finished after it.
    ~Desk() override;

    const RepoId &repo() const;
    bool isDemo() const;
    const Profile &profile() const;
    const QString &notice() const;
    const Repository &repository() const { return m_repository; }
    const Taxonomy &taxonomy() const { return m_templates.taxonomy(); }
    const TemplateBook &templates() const { return m_templates; }
    const Scope &scope() const { return m_scope; }
    void setScope(const Scope &scope);

    /// Whether the open rows have been read from the cache; history follows.
    bool isLoaded() const { return m_loaded; }
    bool isHistoryLoaded() const { return m_historyLoaded; }
    /// Every row, newest first.
    const QList<SummaryPtr> &pulls() const { return m_rows.all(); }
    /// The open ones among them.
    const QList<SummaryPtr> &openPulls() const { return m_rows.open(); }
    /// Null if there is no such row.
    SummaryPtr pull(int number) const { return m_rows.find(number); }
    /// Without body matches, which `searchBodies` finds on a worker thread.
    QueryContext queryContext() const;

    /// Syncs now and then at intervals, collects CI results, fetches history, and sends the outbox.
    void goOnline();
    void syncNow();
    void cancelSync();
    const SyncStatus &syncStatus() const;
    /// Fetches these from GitHub now.
    void fetch(const QList<int> &numbers);

    /// Makes this the pull request being looked at, or none with 0. Its detail is loaded, kept current, and
    /// fetched from GitHub with its results before any other.
    void focus(int number);
    /// Of the focused pull request; null until it is loaded.
    const DetailPtr &detail() const { return m_detail; }

    /// Stores writes in the outbox, calls `stored`, and sends them when it can.
    void submit(const QList<Write> &writes, const std::function<void(bool stored)> &stored = {});
    /// As `unfinishedWrites` gives it.
    const QList<OutboxEntry> &outbox() const { return m_outbox; }
    /// Anything queued is sent by itself; this skips the wait after a failure.
    void sendNow();

    /// Runs a workflow off the GUI thread: `work(workspace, task)`, then `done(result)`. See Jobs::run.
    template<typename Work, typename Done>
    Job run(Jobs::Lane lane, QObject *context, Work work, Done done, const Jobs::OnProgress &onProgress = {})
    {
        return m_jobs.run(
            lane, context,
            [workspace = m_workspace, work = std::move(work)](const Task &task) mutable {
                return work(*workspace, task);
            },
            std::move(done), onProgress);
    }
    /// For work that needs no workspace.
    Jobs &jobs() { return m_jobs; }
    /// Changes the user's data, in order with other changes. A failure is announced through `failed`.
    void change(const std::function<Result<void>(Workspace &)> &work);

signals:
    /// These rows were added, replaced or removed. `pulls()` is already up to date.
    void pullsChanged(const QList<int> &numbers);
    /// Too many rows changed to name them, or the query context did.
    void pullsReloaded();
    void repositoryChanged();
    void syncStatusChanged();
    void detailChanged();
    void outboxChanged();
    /// Something that the user asked for could not be done.
    void failed(const prdesk::Error &error);

private:
    using Finish = std::function<void()>;

    void loadOpenRows();
    void loadClosedRows();
    void loadTags();
    void adoptRepository();
    Job followRows(const Finish &finish);
    Job loadFocused(const Finish &finish);
    Job loadOutbox(const Finish &finish);

    std::shared_ptr<Workspace> m_workspace;
    Repository m_repository;
    TemplateBook m_templates;
    Scope m_scope;
    QueryContext m_tags;
    RowSet m_rows;
    qint64 m_stamp = 0;  ///< of the cached set of rows that it follows
    qint64 m_serial = 0; ///< of the newest change to that set that has been read
    bool m_loaded = false;
    bool m_historyLoaded = false;
    int m_focused = 0;
    DetailPtr m_detail;
    QList<OutboxEntry> m_outbox;
    CoalescedJob m_following;
    CoalescedJob m_loadingFocused;
    CoalescedJob m_loadingOutbox;
    QTimer m_poll;
    Jobs m_jobs;
    std::unique_ptr<Scheduler> m_scheduler;
};

} // namespace prdesk
