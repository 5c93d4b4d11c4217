#include "items/list/listing.h"

#include "domain/tr.h"
#include "items/list/sorting.h"
#include "live/desk.h"
#include "live/queries.h"

namespace prdesk {

Listing::Listing(Desk &desk, QObject *parent) : QObject(parent), m_desk(desk)
{
    // A sync changes rows many times a second; they are taken in together.
    m_debounce.setSingleShot(true);
    m_debounce.setInterval(60);
    connect(&m_debounce, &QTimer::timeout, this, [this] {
        if (!m_searching)
            scheduleSearch();
        update(Cause::Data);
    });
    // The search would take the processor from the painting of the keystroke that started it.
    m_searchPause.setSingleShot(true);
    m_searchPause.setInterval(20);
    connect(&m_searchPause, &QTimer::timeout, this, &Listing::startSearch);
    connect(&desk, &Desk::pullsChanged, this, [this] {
        if (!m_debounce.isActive())
            m_debounce.start();
    });
    connect(&desk, &Desk::pullsReloaded, this, [this] {
        scheduleSearch();
        update(Cause::Data);
    });
}

Result<void> Listing::setQuery(const QString &text, const Arrangement &arrangement)
{
    const Result<Query> query = Query::parse(text, m_desk.taxonomy());
    PRDESK_TRY(query);
    m_text = text;
    m_query = *query;
    m_arrangement = arrangement;
    scheduleSearch();
    update(Cause::Query);
    return {};
}

void Listing::setArrangement(const Arrangement &arrangement)
{
    m_arrangement = arrangement;
    update(Cause::Arrangement);
}

Grouping Listing::grouping() const
{
    const bool isInbox = m_text.simplified().split(u' ').contains(u"turn:@me", Qt::CaseInsensitive);
    return isInbox && m_arrangement.grouping == Grouping::None ? Grouping::Inbox : m_arrangement.grouping;
}

bool Listing::isPartial() const
{
    return m_searching || !(m_query.onlyOpen() ? m_desk.isLoaded() : m_desk.isHistoryLoaded());
}

void Listing::update(Cause cause)
{
    const QList<SummaryPtr> &source = m_query.onlyOpen() ? m_desk.openPulls() : m_desk.pulls();
    const Arrangement order{m_arrangement.column, m_arrangement.order};
    // Holding the old source keeps its address a proof that it has not changed.
    const bool sameSource = source.constData() == m_sorted.source().constData();
    if (!sameSource || order != m_sortedBy) {
        m_sortedBy = order;
        m_sorted = sortPulls(source, order.column, order.order);
    }
    if (!sameSource || cause != Cause::Arrangement) {
        QueryContext context = m_desk.queryContext();
        context.bodyMatches = m_bodyMatches;
        m_matching = m_query.matchEach(source, context);
    }
    QList<int> places = m_sorted.places();
    places.removeIf([this](int place) { return !m_matching.at(place); });
    m_pulls = {source, places};
    emit changed(cause);
}

void Listing::scheduleSearch()
{
    m_search.cancel();
    m_searching = !m_query.words().isEmpty();
    if (m_searching) {
        m_searchPause.start();
    } else {
        m_searchPause.stop();
        m_bodyMatches.clear();
    }
}

void Listing::startSearch()
{
    m_search = searchBodies(m_desk, m_query, this, [this](const Result<QueryContext> &context) {
        m_searching = false;
        if (!context)
            emit m_desk.failed(context.error());
        m_bodyMatches = context.value_or({}).bodyMatches;
        update(Cause::Bodies);
    });
}

} // namespace prdesk
