#pragma once

#include "items/list/arrangement.h"
#include "live/jobs.h"
#include "rules/query/query.h"

#include <QTimer>

namespace prdesk {

class Desk;

/// The desk's rows that match a query, in order. Qualifiers and titles are matched at once; matches in bodies follow
/// from a worker thread.
class Listing : public QObject
{
    Q_OBJECT

public:
    enum class Cause { Query, Arrangement, Bodies, Data };

    explicit Listing(Desk &desk, QObject *parent = nullptr);

    /// A query that does not parse changes nothing.
    Result<void> setQuery(const QString &text, const Arrangement &arrangement);
    void setArrangement(const Arrangement &arrangement);

    const QString &queryText() const { return m_text; }
    const Query &query() const { return m_query; }
    const Arrangement &arrangement() const { return m_arrangement; }
    /// The one chosen; with none, the inbox's sections while the query asks for the user's turn.
    Grouping grouping() const;
    const RowList &pulls() const { return m_pulls; }
    /// Whether more rows may yet come from the cache.
    bool isPartial() const;

signals:
    void changed(prdesk::Listing::Cause cause);

private:
    void update(Cause cause);
    void scheduleSearch();
    void startSearch();

    Desk &m_desk;
    QString m_text;
    Query m_query;
    Arrangement m_arrangement;
    QHash<QString, QSet<int>> m_bodyMatches;
    QTimer m_searchPause;
    Job m_search;
    bool m_searching = false;
    QTimer m_debounce;

    // The order outlasts a keystroke, and the matches a sort.
    Arrangement m_sortedBy;
    RowList m_sorted;
    QList<bool> m_matching;
    RowList m_pulls;
};

} // namespace prdesk
