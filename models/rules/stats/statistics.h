#pragma once

#include "domain/summary.h"

namespace prdesk {

struct Taxonomy;

/// Some pull requests, and the way to them.
struct Tally
{
    int count = 0;
    QString terms; ///< that narrow the query to exactly these
};

struct TallyRow
{
    QString name;
    Tally total; ///< each pull request once, though it may be in several cells
    QList<Tally> cells;
};

struct TallyTable
{
    QStringList columns;
    QList<TallyRow> rows;

    int largestCell() const;
    int largestTotal() const;
};

struct ReviewerLoad
{
    QString name; ///< a login, or ORG/SLUG
    Tally waiting;
    qint64 medianSeconds = 0;
    qint64 longestSeconds = 0;
};

struct Statistics
{
    Tally open;
    Tally waitingOnReviewers;
    Tally ready;
    Tally mergedLately; ///< in 30 days

    TallyTable classes;            ///< categories by types, without empty rows and columns
    TallyTable turns;              ///< open ones: whose turn, by age
    QList<QDate> weeks;            ///< the Mondays, in UTC, of the next two tables' rows
    TallyTable activity;           ///< opened and merged
    TallyTable compliance;         ///< of those opened: clean, with warnings only, with errors
    QList<ReviewerLoad> reviewers; ///< the busiest first
};

/// The term that lifts a query's default of open pull requests. A state that the query names still holds.
QString everyStateTerm();
/// The query with a tally's terms added.
QString narrowedQuery(const QString &query, const QString &terms);

/// `listed` match a query, and `everyState` match it with everyStateTerm().
Statistics statisticsOf(const QList<SummaryPtr> &listed, const QList<SummaryPtr> &everyState, const Taxonomy &taxonomy,
                        const QDateTime &now);

} // namespace prdesk
