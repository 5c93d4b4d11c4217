#pragma once

#include "domain/names.h"
#include "domain/summary.h"
#include "rules/stats/tally.h"

#include <optional>

namespace prdesk {

/// Its terms name whole days in UTC.
struct TimeSpan
{
    QDateTime from;
    QDateTime before;

    static TimeSpan ofDays(QDate first, int days);
    bool contains(const QDateTime &time) const { return time.isValid() && time >= from && time < before; }
    /// As long, and just before it.
    TimeSpan previous() const { return {from.addMSecs(before.msecsTo(from)), from}; }
    QString term(const QString &qualifier) const;
};

struct Percentile
{
    qint64 seconds = 0;
    bool exceeded = false; ///< too few waits have ended, so it is only known to be longer than this
};

struct Durations
{
    Tally pulls;
    int unfinished = 0; ///< of those: still waiting, or closed without the wait having ended
    std::optional<Percentile> median;
    std::optional<Percentile> p90;
};

enum class Drift { Unknown, Unclear, Slower, Faster };
PRDESK_NAMES(Drift, {Unknown, "unknown"}, {Unclear, "unclear"}, {Slower, "slower"}, {Faster, "faster"})

struct DurationTrend
{
    Durations current;
    Durations previous;
    Drift drift = Drift::Unknown;
};

/// How long each of some pull requests waited for one thing.
class Waits
{
public:
    /// Dated by when each became ready, so that those which still wait count too.
    static Waits forReview(const QList<SummaryPtr> &pulls, const QDateTime &now);
    /// Dated by the merge.
    static Waits forMerge(const QList<SummaryPtr> &pulls);

    Durations during(const TimeSpan &span) const;
    /// Against the span before, if the pull requests of both are `complete`.
    DurationTrend trend(const TimeSpan &span, bool complete) const;

    struct Wait
    {
        qint64 seconds = 0;
        bool unfinished = false;
        qint64 dateMsecs = 0;
    };

private:
    Waits(QList<Wait> waits, QString terms, QString qualifier);
    QList<Wait> within(const TimeSpan &span) const;

    QList<Wait> m_waits; ///< the shortest first
    QString m_terms;
    QString m_qualifier;
};

/// The time to merge of those merged in a span, divided by whom they waited on.
struct TimeDivision
{
    struct Part
    {
        Turn::Who who = Turn::Who::None;
        Tally pulls;
        qint64 meanSeconds = 0; ///< over all of the division's pull requests
    };

    Tally pulls;
    QList<Part> parts; ///< in the order of `parties`

    qint64 meanSeconds() const;
    int percentOf(const Part &part) const;
};
TimeDivision timeDivisionOf(const QList<SummaryPtr> &pulls, const TimeSpan &span);

/// Whose turn it can be, in the order shown.
inline constexpr std::array parties{Turn::Who::Author, Turn::Who::Reviewer, Turn::Who::Maintainer, Turn::Who::Ci,
                                    Turn::Who::None};
/// As `waited-on:` takes it.
QString partyName(Turn::Who who);
QString partyText(Turn::Who who);
/// Finer than `shortSpan`: "36 h", "2.5 d".
QString durationText(qint64 seconds);
/// "36 h", "> 2.5 d", or a dash.
QString percentileText(const std::optional<Percentile> &percentile);
/// "3 not reviewed", or nothing.
QString unfinishedText(const Durations &durations);
/// Empty if it is unknown.
QString driftText(Drift drift);

} // namespace prdesk
