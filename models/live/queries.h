#pragma once

#include "live/jobs.h"
#include "rules/query/completion.h"
#include "rules/query/query.h"
#include "rules/stats/statistics.h"

#include <QHash>

namespace prdesk {

class Desk;

// Questions about a desk's rows that are answered on a worker thread. Destroying `context` cancels them.

/// The context for a query, with its words looked up in the bodies.
Job searchBodies(Desk &desk, const Query &query, QObject *context,
                 const std::function<void(const Result<QueryContext> &)> &done);

struct QueryCounts
{
    QHash<QString, int> byQuery; ///< one that does not parse, or cannot be counted, is left out
    QueryVocabulary vocabulary;  ///< of the open rows
};
Job countMatches(Desk &desk, const QStringList &queries, QObject *context,
                 const std::function<void(const QueryCounts &)> &done);

/// `days` is the length of the period that ends today.
Job gatherStatistics(Desk &desk, const QString &query, int days, QObject *context,
                     const std::function<void(const Result<Statistics> &)> &done);

} // namespace prdesk
