#include "rules/stats/statistics.h"

#include "domain/names.h"
#include "domain/profile/taxonomy.h"
#include "domain/tr.h"
#include "rules/query/query.h"

#include <QMap>

#include <algorithm>

namespace prdesk {
namespace {

constexpr qint64 fewestWeeks = 8;
constexpr qint64 mostWeeks = 26;

/// One row or column of a table.
struct Axis
{
    QString name;
    QString terms;
};

TallyTable emptyTable(const QList<Axis> &rows, const QList<Axis> &columns)
{
    TallyTable table;
    for (const Axis &column : columns)
        table.columns.append(column.name);
    for (const Axis &row : rows) {
        TallyRow &added = table.rows.emplace_back(TallyRow{row.name, {0, row.terms}, {}});
        for (const Axis &column : columns)
            added.cells.append({0, row.terms + u' ' + column.terms});
    }
    return table;
}

QDate utcDay(const QDateTime &time)
{
    return time.toUTC().date();
}

/// The values in use, in the taxonomy's order, then "none" as an empty name.
QStringList classesInUse(const QList<SummaryPtr> &pulls, QStringList Classes::*half, const QList<ClassValue> &values)
{
    QSet<QString> used;
    for (const SummaryPtr &pull : pulls) {
        const QStringList &names = pull->classes.*half;
        for (const QString &name : names.isEmpty() ? QStringList{QString()} : names)
            used.insert(name);
    }
    QStringList names;
    for (const ClassValue &value : values + QList<ClassValue>(1)) {
        if (used.contains(value.name))
            names.append(value.name);
    }
    return names;
}

QList<Axis> classAxes(const QStringList &names, const QString &qualifier, const QString &none)
{
    QList<Axis> axes;
    for (const QString &name : names)
        axes.append(name.isEmpty() ? Axis{none, u"no:"_s + qualifier} : Axis{name, queryTerm(qualifier, name)});
    return axes;
}

bool hasClass(const QStringList &names, const QString &name)
{
    return name.isEmpty() ? names.isEmpty() : names.contains(name);
}

TallyTable classTable(const QList<SummaryPtr> &pulls, const Taxonomy &taxonomy)
{
    const QStringList categories = classesInUse(pulls, &Classes::categories, taxonomy.categories);
    const QStringList types = classesInUse(pulls, &Classes::types, taxonomy.types);
    TallyTable table = emptyTable(classAxes(categories, u"category"_s, Tr::tr("No category")),
                                  classAxes(types, u"type"_s, Tr::tr("No type")));
    for (const SummaryPtr &pull : pulls) {
        for (qsizetype row = 0; row < categories.size(); ++row) {
            if (!hasClass(pull->classes.categories, categories[row]))
                continue;
            ++table.rows[row].total.count;
            for (qsizetype column = 0; column < types.size(); ++column)
                table.rows[row].cells[column].count += hasClass(pull->classes.types, types[column]) ? 1 : 0;
        }
    }
    return table;
}

TallyTable turnTable(const QList<SummaryPtr> &open, QDate today)
{
    QList<Axis> rows;
    for (const Turn::Who who : parties)
        rows.append({partyText(who), u"is:open turn:"_s + nameOf(who)});

    const QList<QDate> starts{today.addDays(-6), today.addDays(-29), today.addDays(-89)};
    TallyTable table =
        emptyTable(rows, {{Tr::tr("< 1 week"), u"created:>="_s + starts[0].toString(Qt::ISODate)},
                          {Tr::tr("1–4 weeks"), daysTerm(u"created"_s, starts[1], starts[0].addDays(-1))},
                          {Tr::tr("1–3 months"), daysTerm(u"created"_s, starts[2], starts[1].addDays(-1))},
                          {Tr::tr("Older"), u"created:<"_s + starts[2].toString(Qt::ISODate)}});
    for (const SummaryPtr &pull : open) {
        TallyRow &row = table.rows[std::ranges::find(parties, pull->turn.who) - parties.begin()];
        const QDate opened = utcDay(pull->createdAt);
        ++row.total.count;
        ++row.cells[std::ranges::count_if(starts, [&](QDate start) { return opened < start; })].count;
    }
    if (table.rows.last().total.count == 0)
        table.rows.removeLast();
    return table;
}

/// Up to the last week in which anything happened, so that a query about the past has its chart too.
QList<QDate> weeksOf(const QList<SummaryPtr> &pulls)
{
    if (pulls.isEmpty())
        return {};
    QDateTime earliest = pulls.first()->createdAt;
    QDateTime latest = earliest;
    for (const SummaryPtr &pull : pulls) {
        earliest = std::min(earliest, pull->createdAt);
        latest = std::max(
            {latest, pull->timing.readyAt, pull->state == PullState::Merged ? pull->closedAt : pull->createdAt});
    }
    const QDate lastMonday = utcDay(latest).addDays(1 - utcDay(latest).dayOfWeek());
    const qint64 count = std::clamp((utcDay(earliest).daysTo(lastMonday) + 13) / 7, fewestWeeks, mostWeeks);
    QList<QDate> weeks;
    for (qint64 back = count - 1; back >= 0; --back)
        weeks.append(lastMonday.addDays(-7 * back));
    return weeks;
}

void addWeeklyTables(Statistics &statistics, const QList<SummaryPtr> &pulls)
{
    statistics.weeks = weeksOf(pulls);
    statistics.activity.columns = {Tr::tr("Opened"), Tr::tr("Merged")};
    QList<Axis> rows;
    for (const QDate monday : std::as_const(statistics.weeks)) {
        const auto during = [monday](const QString &qualifier) {
            return everyStateTerm() + u' ' + daysTerm(qualifier, monday, monday.addDays(6));
        };
        rows.append({weekText(monday), during(u"created"_s)});
        statistics.activity.rows.append({rows.last().name, {}, {{0, during(u"created"_s)}, {0, during(u"merged"_s)}}});
    }
    statistics.compliance = emptyTable(rows, {{Tr::tr("No problem"), u"-has:violation"_s},
                                              {Tr::tr("Warnings"), u"has:violation -has:error"_s},
                                              {Tr::tr("Errors"), u"has:error"_s}});
    const auto weekOf = [&](const QDateTime &time) {
        const qint64 days = statistics.weeks.first().daysTo(utcDay(time));
        return time.isValid() && days >= 0 && days / 7 < statistics.weeks.size() ? days / 7 : -1;
    };
    for (const SummaryPtr &pull : pulls) {
        if (const qint64 week = weekOf(pull->createdAt); week >= 0) {
            ++statistics.activity.rows[week].cells[0].count;
            TallyRow &row = statistics.compliance.rows[week];
            ++row.total.count;
            ++row.cells[!pull->errorRules.isEmpty() ? 2 : !pull->warningRules.isEmpty() ? 1 : 0].count;
        }
        if (const qint64 week = pull->state == PullState::Merged ? weekOf(pull->closedAt) : -1; week >= 0)
            ++statistics.activity.rows[week].cells[1].count;
    }
}

QList<ReviewerLoad> reviewerLoads(const QList<SummaryPtr> &open, const QDateTime &now)
{
    QMap<QString, QList<qint64>> waits;
    for (const SummaryPtr &pull : open) {
        if (pull->turn.who != Turn::Who::Reviewer)
            continue;
        for (const QString &name : pull->turn.logins + pull->turn.teams)
            waits[name].append(std::max<qint64>(0, pull->turn.since.secsTo(now)));
    }
    QList<ReviewerLoad> loads;
    for (auto entry = waits.begin(); entry != waits.end(); ++entry) {
        QList<qint64> &seconds = entry.value();
        std::ranges::sort(seconds);
        loads.append({.name = entry.key(),
                      .waiting = {static_cast<int>(seconds.size()),
                                  u"is:open turn:reviewer "_s + queryTerm(u"turn"_s, entry.key())},
                      .medianSeconds = (seconds[(seconds.size() - 1) / 2] + seconds[seconds.size() / 2]) / 2,
                      .longestSeconds = seconds.last()});
    }
    std::ranges::stable_sort(loads, std::greater(), [](const ReviewerLoad &load) { return load.waiting.count; });
    return loads;
}

Speed speedOf(const Waits &waits, const TimeSpan &period, const Statistics &statistics)
{
    Speed speed{waits.trend(period, statistics.scope.complete)};
    for (const QDate monday : statistics.weeks)
        speed.weeks.append(waits.during(TimeSpan::ofDays(monday, 7)));
    return speed;
}

QList<CategorySpeed> categorySpeeds(const QList<SummaryPtr> &pulls, const Taxonomy &taxonomy, const TimeSpan &period,
                                    const StatisticsScope &scope)
{
    const QStringList names = classesInUse(pulls, &Classes::categories, taxonomy.categories);
    const QList<Axis> axes = classAxes(names, u"category"_s, Tr::tr("No category"));
    QList<CategorySpeed> speeds;
    for (qsizetype index = 0; index < names.size(); ++index) {
        QList<SummaryPtr> some = pulls;
        some.removeIf([&](const SummaryPtr &pull) { return !hasClass(pull->classes.categories, names[index]); });
        CategorySpeed speed{axes[index].name, Waits::forReview(some, scope.now).trend(period, scope.complete),
                            Waits::forMerge(some).trend(period, scope.complete)};
        speed.review.current.pulls.terms += u' ' + axes[index].terms;
        speed.merge.current.pulls.terms += u' ' + axes[index].terms;
        if (speed.review.current.median || speed.merge.current.median)
            speeds.append(speed);
    }
    std::ranges::stable_sort(speeds, std::greater(), [](const CategorySpeed &speed) {
        return std::pair(speed.review.drift == Drift::Slower || speed.merge.drift == Drift::Slower,
                         speed.review.current.pulls.count);
    });
    return speeds;
}

} // namespace

int TallyTable::largestCell() const
{
    int largest = 0;
    for (const TallyRow &row : rows) {
        for (const Tally &cell : row.cells)
            largest = std::max(largest, cell.count);
    }
    return largest;
}

QString weekText(QDate monday)
{
    return Tr::tr("Week of %1").arg(monday.toString(Qt::ISODate));
}

QString narrowedQuery(const QString &query, const QString &terms)
{
    QStringList added = terms.split(u' ');
    // A state that the query already names need not be said twice.
    if (added.first().startsWith(u"is:") && query.split(u' ').contains(added.first()) && !query.contains(u'"'))
        added.removeFirst();
    // After an open quotation mark the terms would be part of the phrase.
    const bool unclosed = query.count(u'"') % 2 != 0;
    return (unclosed ? added.join(u' ') + u' ' + query : query + u' ' + added.join(u' ')).trimmed();
}

QString everyStateTerm()
{
    return u"is:pr"_s;
}

Newcomers newcomersAmong(const QList<SummaryPtr> &pulls)
{
    Newcomers newcomers;
    for (const SummaryPtr &pull : pulls) {
        if (pull->state != PullState::Open)
            continue;
        newcomers.unfetched += pull->listedOnly ? 1 : 0;
        if (pull->byNewcomer && pull->timing.isUnanswered())
            newcomers.pulls.append(pull);
    }
    std::ranges::stable_sort(newcomers.pulls, {}, [](const SummaryPtr &pull) { return pull->timing.readyAt; });
    newcomers.waiting = {int(newcomers.pulls.size()), u"is:open is:first-time is:unanswered"_s};
    return newcomers;
}

Statistics statisticsOf(const QList<SummaryPtr> &listed, const QList<SummaryPtr> &everyState, const Taxonomy &taxonomy,
                        const StatisticsScope &scope)
{
    QList<SummaryPtr> open = listed;
    open.removeIf([](const SummaryPtr &pull) { return pull->state != PullState::Open; });
    const QDate today = utcDay(scope.now);
    Statistics statistics{.scope = scope,
                          .newcomers = newcomersAmong(open),
                          .classes = classTable(listed, taxonomy),
                          .turns = turnTable(open, today),
                          .reviewers = reviewerLoads(open, scope.now)};
    addWeeklyTables(statistics, everyState);

    const TimeSpan period = TimeSpan::ofDays(today.addDays(1 - scope.days), scope.days);
    statistics.review = speedOf(Waits::forReview(everyState, scope.now), period, statistics);
    statistics.merge = speedOf(Waits::forMerge(everyState), period, statistics);

    // The rest passes over the rows many times, and needs only those of the two periods.
    QList<SummaryPtr> recent = everyState;
    recent.removeIf([start = period.previous().from](const SummaryPtr &pull) {
        return std::max(pull->timing.readyAt, pull->closedAt) < start;
    });
    statistics.division = timeDivisionOf(recent, period);
    statistics.previousDivision = timeDivisionOf(scope.complete ? recent : QList<SummaryPtr>(), period.previous());
    statistics.categories = categorySpeeds(recent, taxonomy, period, scope);
    return statistics;
}

} // namespace prdesk
