#pragma once

#include "rules/stats/durations.h"

namespace prdesk {

struct Taxonomy;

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
};

struct ReviewerLoad
{
    QString name; ///< a login, or ORG/SLUG
    Tally waiting;
    qint64 medianSeconds = 0;
    qint64 longestSeconds = 0;
};

struct Speed
{
    DurationTrend trend;
    QList<Durations> weeks;
};

struct CategorySpeed
{
    QString name;
    DurationTrend review;
    DurationTrend merge;
};

/// First-time contributors whom nobody has answered.
struct Newcomers
{
    Tally waiting;
    QList<SummaryPtr> pulls; ///< the longest wait first
    int unfetched = 0;       ///< open pull requests of which it is not known
};

struct StatisticsScope
{
    QDateTime now;
    int days = 30;        ///< of the period, which ends today
    bool complete = true; ///< all of history is at hand
};

struct Statistics
{
    StatisticsScope scope;
    Speed review;
    Speed merge;
    TimeDivision division;
    TimeDivision previousDivision;
    QList<CategorySpeed> categories; ///< those that slowed first, and then the busiest
    Newcomers newcomers;

    TallyTable classes;            ///< categories by types, without empty rows and columns
    TallyTable turns;              ///< open ones: whose turn, by age
    QList<QDate> weeks;            ///< the Mondays, in UTC, of all that goes by week
    TallyTable activity;           ///< opened and merged
    TallyTable compliance;         ///< of those opened: clean, with warnings only, with errors
    QList<ReviewerLoad> reviewers; ///< the busiest first
};

/// "Week of 2025-06-30".
QString weekText(QDate monday);

/// The term that lifts a query's default of open pull requests. A state that the query names still holds.
QString everyStateTerm();
/// The query with a tally's terms added.
QString narrowedQuery(const QString &query, const QString &terms);

Newcomers newcomersAmong(const QList<SummaryPtr> &pulls);

/// `listed` match a query, and `everyState` match it with everyStateTerm().
Statistics statisticsOf(const QList<SummaryPtr> &listed, const QList<SummaryPtr> &everyState, const Taxonomy &taxonomy,
                        const StatisticsScope &scope);

} // namespace prdesk
