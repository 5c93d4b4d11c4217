#include "items/list/viewbook.h"

#include "live/desk.h"

namespace prdesk {
namespace {

QStringList commonestFirst(const QStringList &values)
{
    QHash<QString, int> tally;
    for (const QString &value : values)
        ++tally[value];
    QStringList distinct = tally.keys();
    std::sort(distinct.begin(), distinct.end(), [&](const QString &a, const QString &b) {
        return std::pair(-tally.value(a), a) < std::pair(-tally.value(b), b);
    });
    return distinct;
}

QueryVocabulary vocabularyOf(const QList<SummaryPtr> &pulls, const QList<Label> &labels)
{
    QueryVocabulary all;
    for (const Label &label : labels)
        all.labels << label.name;
    for (const SummaryPtr &pull : pulls) {
        all.labels << pull->labels;
        all.logins << pull->author << pull->reviewers << pull->requested;
        all.branches << pull->base;
        all.operators << pull->operators;
    }
    return {commonestFirst(all.labels), commonestFirst(all.logins), commonestFirst(all.branches),
            commonestFirst(all.operators)};
}

} // namespace

ViewBook::ViewBook(Desk &desk, QObject *parent) : QObject(parent), m_desk(desk)
{
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &ViewBook::count);
    connect(&desk, &Desk::pullsChanged, this, &ViewBook::scheduleCount);
    connect(&desk, &Desk::pullsReloaded, this, &ViewBook::count);
    connect(&desk, &Desk::repositoryChanged, this, &ViewBook::gather);
    gather();
    editSaved([](Workspace &) { return Result<void>(); });
}

std::optional<ListView> ViewBook::viewOf(const QString &query) const
{
    const auto found =
        std::find_if(m_views.begin(), m_views.end(),
                     [wanted = query.simplified()](const ListView &view) { return view.query == wanted; });
    return found == m_views.end() ? std::nullopt : std::optional(*found);
}

void ViewBook::save(const QString &title, const QString &query)
{
    editSaved([=](Workspace &workspace) { return saveView(workspace, title, query.simplified()); });
}

void ViewBook::remove(const QString &title)
{
    editSaved([=](Workspace &workspace) { return removeView(workspace, title); });
}

void ViewBook::editSaved(const std::function<Result<void>(Workspace &)> &edit)
{
    m_desk.run(
        Jobs::Lane::Ordered, this,
        [edit](Workspace &workspace, const Task &) -> Result<QList<ListView>> {
            PRDESK_TRY(edit(workspace));
            return loadSavedViews(workspace);
        },
        [this](const Result<QList<ListView>> &saved) {
            if (!saved)
                emit m_desk.failed(saved.error());
            m_saved = saved.value_or(m_saved);
            gather();
        });
}

void ViewBook::gather()
{
    const QList<ListView> views = builtInViews(m_desk.taxonomy()) + m_saved;
    if (std::exchange(m_views, views) != views)
        emit viewsChanged();
    scheduleCount();
}

void ViewBook::scheduleCount()
{
    if (!m_pause.isActive())
        m_pause.start(150);
}

void ViewBook::count()
{
    if (std::exchange(m_counting, true)) {
        scheduleCount();
        return;
    }
    QStringList queries;
    for (const ListView &view : std::as_const(m_views))
        queries.append(view.query);
    m_desk.run(
        Jobs::Lane::Quick, this,
        [queries, open = m_desk.openPulls(), all = m_desk.pulls(),
         labels = m_desk.repository().labels](Workspace &workspace, const Task &task) {
            return std::pair(countViews(workspace, queries, open, all, task), vocabularyOf(open, labels));
        },
        [this](const std::pair<Result<QHash<QString, int>>, QueryVocabulary> &result) {
            m_counting = false;
            m_counts = result.first.value_or({});
            m_vocabulary = result.second;
            emit countsChanged();
        });
}

} // namespace prdesk
