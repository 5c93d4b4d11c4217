#include "items/list/viewcatalog.h"

#include "domain/tr.h"
#include "live/desk.h"

namespace prdesk {

ViewCatalog::ViewCatalog(Desk &desk, QObject *parent) : QObject(parent), m_desk(desk), m_saved(desk)
{
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &ViewCatalog::count);
    connect(&desk, &Desk::pullsChanged, this, &ViewCatalog::scheduleCount);
    connect(&desk, &Desk::pullsReloaded, this, &ViewCatalog::count);
    connect(&desk, &Desk::repositoryChanged, this, &ViewCatalog::gather);
    connect(&m_saved, &SavedViews::changed, this, &ViewCatalog::gather);
    gather();
}

std::optional<ListView> ViewCatalog::viewOf(const QString &query) const
{
    const auto found =
        std::find_if(m_views.begin(), m_views.end(),
                     [wanted = query.simplified()](const ListView &view) { return view.query == wanted; });
    return found == m_views.end() ? std::nullopt : std::optional(*found);
}

void ViewCatalog::gather()
{
    QList<ListView> views = builtInViews(m_desk.taxonomy());
    for (auto saved = m_saved.queries().begin(); saved != m_saved.queries().end(); ++saved)
        views.append({ListView::Section::Saved, saved.key(), saved.value(), u"bookmark"_s});
    if (std::exchange(m_views, views) != views)
        emit viewsChanged();
    scheduleCount();
}

void ViewCatalog::scheduleCount()
{
    if (!m_pause.isActive())
        m_pause.start(150);
}

void ViewCatalog::count()
{
    if (std::exchange(m_counting, true)) {
        scheduleCount();
        return;
    }
    QStringList queries;
    for (const ListView &view : std::as_const(m_views))
        queries.append(view.query);
    countMatches(m_desk, queries, this, [this](const QueryCounts &counts) {
        m_counting = false;
        m_counts = counts;
        emit countsChanged();
    });
}

} // namespace prdesk
