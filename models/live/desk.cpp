#include "live/desk.h"

#include "live/scheduler.h"
#include "workflows/judging.h"
#include "workflows/marks.h"
#include "workflows/outbox/outbox.h"
#include "workflows/pulls.h"
#include "workflows/sync/sync.h"
#include "workflows/workspace.h"

namespace prdesk {

namespace {

/// How soon the window notices what a command did, or what time has outdated.
constexpr std::chrono::seconds pollInterval(3);
/// Reading history would take a core from the first painting of the open rows.
constexpr std::chrono::milliseconds firstPaintPause(60);

bool isSameState(const OutboxEntry &one, const OutboxEntry &other)
{
    return one.id == other.id && one.state == other.state && one.problem == other.problem;
}

} // namespace

Desk::Desk(std::shared_ptr<Workspace> workspace, std::shared_ptr<WorkerThreads> threads)
    : m_workspace(std::move(workspace)),
      m_repository(m_workspace->repository()),
      m_templates(m_workspace->templates()),
      m_scope(m_workspace->scope()),
      m_following([this](const Finish &finish) { return followRows(finish); }),
      m_loadingFocused([this](const Finish &finish) { return loadFocused(finish); }),
      m_loadingOutbox([this](const Finish &finish) { return loadOutbox(finish); }),
      m_jobs(std::move(threads))
{
    const auto follow = [this] {
        if (m_loaded)
            m_following.request();
    };
    connect(m_workspace.get(), &Workspace::pullsChanged, this, follow, Qt::QueuedConnection);
    connect(
        m_workspace.get(), &Workspace::outboxChanged, this, [this] { m_loadingOutbox.request(); },
        Qt::QueuedConnection);
    connect(m_workspace.get(), &Workspace::repositoryChanged, this, &Desk::adoptRepository, Qt::QueuedConnection);
    connect(m_workspace.get(), &Workspace::tagsChanged, this, &Desk::loadTags, Qt::QueuedConnection);
    m_poll.callOnTimeout(this, [this, follow] {
        follow();
        m_loadingOutbox.request();
    });
    m_poll.start(pollInterval);

    loadOpenRows();
    m_scheduler = std::make_unique<Scheduler>(*this, m_workspace->github());
    connect(m_scheduler.get(), &Scheduler::statusChanged, this, &Desk::syncStatusChanged);
    m_loadingOutbox.request();
    loadTags();
}

Desk::~Desk()
{
    m_scheduler.reset();
    m_jobs.dispose(std::move(m_workspace));
    m_jobs.dispose(std::make_shared<RowSet>(std::move(m_rows)));
}

const RepoId &Desk::repo() const
{
    return m_workspace->repo();
}

bool Desk::isDemo() const
{
    return m_workspace->isDemo();
}

const Profile &Desk::profile() const
{
    return m_workspace->profile();
}

const QString &Desk::notice() const
{
    return m_workspace->notice();
}

void Desk::setScope(const Scope &scope)
{
    m_scope = scope;
    change([scope](Workspace &workspace) { return saveScope(workspace, scope); });
}

void Desk::loadOpenRows()
{
    const auto load = [](Workspace &workspace, const Task &task) -> Result<SummaryChanges> {
        PRDESK_TRY(rejudgeStale(workspace, Which::Open, task));
        const SummaryStore summaries = summariesOf(workspace);
        const Result<qint64> serial = summaries.serial();
        PRDESK_TRY(serial);
        const Result<QList<SummaryPtr>> rows = summaries.all(true);
        PRDESK_TRY(rows);
        return SummaryChanges{.rows = *rows, .stamp = summaries.stamp(), .serial = *serial};
    };
    run(Jobs::Lane::Quick, this, load, [this](const Result<SummaryChanges> &loaded) {
        m_loaded = true;
        if (loaded) {
            m_rows.fillIn(loaded->rows);
            m_stamp = loaded->stamp;
            m_serial = loaded->serial;
        }
        emit pullsReloaded();
        if (!loaded)
            emit failed(loaded.error());
        m_following.request();
        QTimer::singleShot(firstPaintPause, this, &Desk::loadClosedRows);
    });
}

// Rows that first have to be judged anew arrive through `followRows`, as they are done.
void Desk::loadClosedRows()
{
    const auto load = [](Workspace &workspace, const Task &task) -> Result<QList<SummaryPtr>> {
        PRDESK_TRY(rejudgeStale(workspace, Which::All, task));
        return summariesOf(workspace).all(false);
    };
    run(Jobs::Lane::Slow, this, load, [this](const Result<QList<SummaryPtr>> &rows) {
        m_historyLoaded = true;
        if (rows)
            m_rows.fillIn(*rows);
        emit pullsReloaded();
        if (!rows)
            emit failed(rows.error());
    });
}

Job Desk::followRows(const Finish &finish)
{
    const auto load = [stamp = m_stamp, serial = m_serial](Workspace &workspace,
                                                           const Task &task) -> Result<SummaryChanges> {
        PRDESK_TRY(rejudgeStale(workspace, Which::Open, task));
        const SummaryStore summaries = summariesOf(workspace);
        return summaries.changesAfter(summaries.stamp() == stamp ? serial : 0);
    };
    return run(Jobs::Lane::Quick, this, load, [this, finish](const Result<SummaryChanges> &changes) {
        // Whatever keeps the cache from being read also fails the next sync, which reports it.
        const SummaryChanges found = changes.value_or({.stamp = m_stamp, .serial = m_serial});
        m_stamp = found.stamp;
        m_serial = found.serial;
        QList<int> numbers = found.removed;
        for (const int number : found.removed)
            m_rows.remove(number);
        for (const SummaryPtr &row : found.rows) {
            m_rows.put(row);
            numbers << row->number;
        }
        if (numbers.contains(m_focused))
            m_loadingFocused.request();
        if (!numbers.isEmpty())
            emit pullsChanged(numbers);
        finish();
    });
}

void Desk::loadTags()
{
    run(
        Jobs::Lane::Quick, this,
        [](Workspace &workspace, const Task &) { return prdesk::queryContext(workspace, Query()); },
        [this](const Result<QueryContext> &tags) {
            if (!tags || (tags->suggested == m_tags.suggested && tags->doubted == m_tags.doubted))
                return;
            m_tags = *tags;
            emit pullsReloaded();
        });
}

void Desk::adoptRepository()
{
    const Repository before = std::exchange(m_repository, m_workspace->repository());
    const TemplateBook templates = std::exchange(m_templates, m_workspace->templates());
    m_scope = m_workspace->scope();
    emit repositoryChanged();
    if (templates.digest() != m_templates.digest() || before.knownTeams != m_repository.knownTeams
        || before.viewer != m_repository.viewer || before.permission != m_repository.permission)
        loadClosedRows();
}

QueryContext Desk::queryContext() const
{
    QueryContext context = m_tags;
    context.viewer = m_repository.viewer;
    context.viewerTeams = m_repository.viewerTeams;
    context.repoNames = {repo().fullName(), m_repository.fullName};
    context.now = QDateTime::currentDateTimeUtc();
    return context;
}

void Desk::focus(int number)
{
    if (number == std::exchange(m_focused, number))
        return;
    m_loadingFocused.cancel();
    m_scheduler->watch(number);
    m_detail.reset();
    emit detailChanged();
    if (m_focused != 0)
        m_loadingFocused.request();
}

Job Desk::loadFocused(const Finish &finish)
{
    const auto load = [number = m_focused](Workspace &workspace, const Task &) {
        return loadDetail(workspace, number);
    };
    return run(Jobs::Lane::Quick, this, load, [this, finish](Result<PullDetail> detail) {
        finish();
        m_detail = detail ? std::make_shared<const PullDetail>(std::move(*detail)) : nullptr;
        emit detailChanged();
        if (!detail && detail.error().kind != Error::Kind::NotFound)
            emit failed(detail.error());
    });
}

Job Desk::loadOutbox(const Finish &finish)
{
    const auto load = [](Workspace &workspace, const Task &) { return unfinishedWrites(workspace); };
    return run(Jobs::Lane::Quick, this, load, [this, finish](const Result<QList<OutboxEntry>> &entries) {
        finish();
        if (entries && !std::ranges::equal(*entries, std::as_const(m_outbox), isSameState)) {
            m_outbox = *entries;
            emit outboxChanged();
        }
        m_scheduler->sendIfDue();
    });
}

void Desk::submit(const QList<Write> &writes, const std::function<void(bool)> &stored)
{
    const auto store = [writes](Workspace &workspace, const Task &) { return enqueue(workspace, writes); };
    run(Jobs::Lane::Ordered, this, store, [this, stored](const Result<QList<qint64>> &ids) {
        if (ids)
            sendNow();
        else
            emit failed(ids.error());
        if (stored)
            stored(ids.has_value());
    });
}

void Desk::change(const std::function<Result<void>(Workspace &)> &work)
{
    run(
        Jobs::Lane::Ordered, this, [work](Workspace &workspace, const Task &) { return work(workspace); },
        [this](const Result<void> &changed) {
            if (!changed)
                emit failed(changed.error());
        });
}

void Desk::goOnline()
{
    m_scheduler->goOnline();
}

void Desk::syncNow()
{
    m_scheduler->syncNow();
}

void Desk::cancelSync()
{
    m_scheduler->cancel();
}

const SyncStatus &Desk::syncStatus() const
{
    return m_scheduler->status();
}

void Desk::fetch(const QList<int> &numbers)
{
    run(
        Jobs::Lane::Slow, this,
        [numbers](Workspace &workspace, const Task &task) { return refreshPulls(workspace, numbers, task); },
        [this](const Result<void> &fetched) {
            if (!fetched)
                emit failed(fetched.error());
        });
}

void Desk::sendNow()
{
    m_scheduler->sendNow();
}

} // namespace prdesk
