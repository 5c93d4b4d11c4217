#include "rules/stats/durations.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "domain/utc.h"

#include <QSet>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace prdesk {
namespace {

using Wait = Waits::Wait;

constexpr int fewestToCompare = 5;
constexpr double half = 0.5;

bool isTimedMerge(const PullSummary &pull)
{
    return pull.state == PullState::Merged && pull.timing.readyAt.isValid();
}

QString timedMergeTerms()
{
    return u"is:merged ready:*"_s;
}

/// Kaplan and Meier's estimate: an unfinished wait counts as longer than it has lasted, never as that long.
std::optional<Percentile> percentileOf(const QList<Wait> &waits, double share)
{
    if (waits.isEmpty())
        return std::nullopt;
    constexpr double rounding = 1e-9;
    double waiting = 1;
    for (auto wait = waits.begin(); wait != waits.end(); ++wait) {
        if (!wait->unfinished)
            waiting *= 1 - 1 / double(waits.end() - wait);
        if (waiting > 1 - share + rounding)
            continue;
        if (share != half || waiting < half - rounding)
            return Percentile{wait->seconds};
        // Exactly half have ended, so the median lies midway to the next.
        const auto next = std::ranges::find(wait + 1, waits.end(), false, &Wait::unfinished);
        const bool open = next == waits.end();
        return Percentile{std::midpoint(wait->seconds, (open ? waits.last() : *next).seconds), open};
    }
    return Percentile{waits.last().seconds, true};
}

/// The log-rank test: by how many deviations the waits of `some` outlast those of `others`.
double logRankScore(const QList<Wait> &some, const QList<Wait> &others)
{
    struct Standing
    {
        double waiting = 0;
        double ended = 0;
    };
    const auto standingAt = [](const QList<Wait> &waits, qint64 seconds) {
        const auto first = std::ranges::lower_bound(waits, seconds, {}, &Wait::seconds);
        const auto last = std::ranges::upper_bound(waits, seconds, {}, &Wait::seconds);
        return Standing{double(waits.end() - first), double(std::ranges::count(first, last, false, &Wait::unfinished))};
    };
    QSet<qint64> times;
    for (const Wait &wait : some + others)
        times.insert(wait.seconds);
    double overdue = 0;
    double variance = 0;
    for (const qint64 seconds : std::as_const(times)) {
        const Standing one = standingAt(some, seconds);
        const Standing other = standingAt(others, seconds);
        const Standing both{one.waiting + other.waiting, one.ended + other.ended};
        const double share = one.waiting / both.waiting;
        overdue += both.ended * share - one.ended;
        variance += both.ended * share * (1 - share) * (both.waiting - both.ended) / std::max(1.0, both.waiting - 1);
    }
    return variance > 0 ? overdue / std::sqrt(variance) : 0;
}

} // namespace

TimeSpan TimeSpan::ofDays(QDate first, int days)
{
    const QDateTime from = first.startOfDay(utcZone);
    return {from, from.addDays(days)};
}

QString TimeSpan::term(const QString &qualifier) const
{
    return daysTerm(qualifier, from.date(), before.addMSecs(-1).date());
}

Waits::Waits(QList<Wait> waits, QString terms, QString qualifier)
    : m_waits(std::move(waits)), m_terms(std::move(terms)), m_qualifier(std::move(qualifier))
{
    for (Wait &wait : m_waits)
        wait.seconds = std::max<qint64>(0, wait.seconds);
    std::ranges::sort(m_waits, {}, [](const Wait &wait) { return std::pair(wait.seconds, wait.unfinished); });
}

Waits Waits::forReview(const QList<SummaryPtr> &pulls, const QDateTime &now)
{
    QList<Wait> waits;
    for (const SummaryPtr &pull : pulls) {
        const Timing &timing = pull->timing;
        const QDateTime &lastSeen = pull->state == PullState::Open ? now : pull->closedAt;
        if (timing.readyAt.isValid()) {
            waits.append({timing.readyAt.secsTo(timing.isUnanswered() ? lastSeen : timing.reviewedAt),
                          timing.isUnanswered(), timing.readyAt.toMSecsSinceEpoch()});
        }
    }
    return {waits, u"is:pr"_s, u"ready"_s};
}

Waits Waits::forMerge(const QList<SummaryPtr> &pulls)
{
    QList<Wait> waits;
    for (const SummaryPtr &pull : pulls) {
        if (isTimedMerge(*pull))
            waits.append({pull->timing.readyAt.secsTo(pull->closedAt), false, pull->closedAt.toMSecsSinceEpoch()});
    }
    return {waits, timedMergeTerms(), u"merged"_s};
}

QList<Wait> Waits::within(const TimeSpan &span) const
{
    const qint64 from = span.from.toMSecsSinceEpoch();
    const qint64 before = span.before.toMSecsSinceEpoch();
    QList<Wait> waits;
    std::ranges::copy_if(m_waits, std::back_inserter(waits),
                         [=](const Wait &wait) { return wait.dateMsecs >= from && wait.dateMsecs < before; });
    return waits;
}

Durations Waits::during(const TimeSpan &span) const
{
    const QList<Wait> waits = within(span);
    return {.pulls = {int(waits.size()), m_terms + u' ' + span.term(m_qualifier)},
            .unfinished = int(std::ranges::count_if(waits, &Wait::unfinished)),
            .median = percentileOf(waits, half),
            .p90 = percentileOf(waits, 0.9)};
}

DurationTrend Waits::trend(const TimeSpan &span, bool complete) const
{
    // Without history the span before holds only what is still open, which would flatter this one.
    if (!complete)
        return {during(span)};
    DurationTrend trend{during(span), during(span.previous())};
    if (std::min(trend.current.pulls.count, trend.previous.pulls.count) < fewestToCompare)
        return trend;
    // Chance alone goes this far, in either direction, once in twenty.
    constexpr double beyondChance = 1.96;
    const double score = logRankScore(within(span), within(span.previous()));
    const Percentile now = *trend.current.median;
    const Percentile then = *trend.previous.median;
    trend.drift = Drift::Unclear;
    if (score > beyondChance && (now.exceeded || now.seconds > then.seconds))
        trend.drift = Drift::Slower;
    else if (score < -beyondChance && !now.exceeded && now.seconds < then.seconds)
        trend.drift = Drift::Faster;
    return trend;
}

qint64 TimeDivision::meanSeconds() const
{
    return std::transform_reduce(parts.begin(), parts.end(), qint64(0), std::plus(), std::mem_fn(&Part::meanSeconds));
}

int TimeDivision::percentOf(const Part &part) const
{
    return qRound(100.0 * double(part.meanSeconds) / double(std::max<qint64>(1, meanSeconds())));
}

TimeDivision timeDivisionOf(const QList<SummaryPtr> &pulls, const TimeSpan &span)
{
    QList<SummaryPtr> merged = pulls;
    merged.removeIf([&span](const SummaryPtr &pull) { return !isTimedMerge(*pull) || !span.contains(pull->closedAt); });
    const QString during = span.term(u"merged"_s);
    TimeDivision division{{int(merged.size()), timedMergeTerms() + u' ' + during}};
    for (const Turn::Who who : parties) {
        TimeDivision::Part part{who, {0, u"is:merged %1 waited-on:%2"_s.arg(during, partyName(who))}};
        qint64 total = 0;
        for (const SummaryPtr &pull : std::as_const(merged)) {
            const int seconds = pull->timing.spent[size_t(who)];
            total += seconds;
            part.pulls.count += seconds > 0 ? 1 : 0;
        }
        part.meanSeconds = total / std::max(1, division.pulls.count);
        division.parts.append(part);
    }
    return division;
}

QString partyName(Turn::Who who)
{
    return who == Turn::Who::None ? u"unknown"_s : nameOf(who);
}

QString partyText(Turn::Who who)
{
    return QStringList{Tr::tr("Not known"), Tr::tr("Author"), Tr::tr("Reviewer"), Tr::tr("Maintainer"), Tr::tr("CI")}
        .at(qsizetype(who));
}

QString durationText(qint64 seconds)
{
    const double hours = double(seconds) / 3600;
    if (hours < 1)
        return shortSpan(seconds);
    if (hours < 48)
        return Tr::tr("%1 h").arg(qRound(hours));
    return Tr::tr("%1 d").arg(hours < 240 ? qRound(hours / 2.4) / 10.0 : std::round(hours / 24));
}

QString percentileText(const std::optional<Percentile> &percentile)
{
    if (!percentile)
        return u"–"_s;
    return (percentile->exceeded ? u"> "_s : QString()) + durationText(percentile->seconds);
}

QString unfinishedText(const Durations &durations)
{
    return durations.unfinished > 0 ? Tr::tr("%Ln not reviewed", nullptr, durations.unfinished) : QString();
}

QString driftText(Drift drift)
{
    return QStringList{{}, Tr::tr("No clear change"), Tr::tr("Slower"), Tr::tr("Faster")}.at(qsizetype(drift));
}

} // namespace prdesk
