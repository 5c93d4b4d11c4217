#include "rules/query/timerange.h"

#include "domain/tr.h"
#include "domain/utc.h"

#include <QHash>
#include <QRegularExpression>

namespace prdesk {

namespace {

using Bound = TimeRange::Bound;

constexpr qint64 msecsPerHour = 3600LL * 1000;
constexpr qint64 msecsPerDay = 24 * msecsPerHour;

/// What one written time covers: a month, a day or a second.
struct Period
{
    std::optional<Bound> from;
    std::optional<Bound> before;
};

std::optional<qint64> readAge(const QString &text)
{
    static const QRegularExpression age(uR"(^(\d{1,5}(?:\.\d+)?)([a-z]+)$)"_s);
    static const QHash<QString, qint64> units{
        {u"m"_s, msecsPerHour / 60}, {u"min"_s, msecsPerHour / 60}, {u"h"_s, msecsPerHour},     {u"d"_s, msecsPerDay},
        {u"w"_s, 7 * msecsPerDay},   {u"mo"_s, 30 * msecsPerDay},   {u"y"_s, 365 * msecsPerDay}};
    const QRegularExpressionMatch match = age.match(text.toLower());
    if (!units.contains(match.captured(2)))
        return std::nullopt;
    return qint64(match.captured(1).toDouble() * double(units.value(match.captured(2))));
}

Period periodBetween(const QDateTime &from, const QDateTime &before)
{
    return {Bound{.msecs = from.toMSecsSinceEpoch()}, Bound{.msecs = before.toMSecsSinceEpoch()}};
}

std::optional<Period> readPeriod(const QString &text)
{
    if (text == u"*")
        return Period();
    if (const QString today = u"@today"_s; text.startsWith(today, Qt::CaseInsensitive)) {
        const QString rest = text.sliced(today.size());
        const std::optional<qint64> age = rest.isEmpty() ? 0 : rest[0] == u'-' ? readAge(rest.sliced(1)) : std::nullopt;
        if (!age)
            return std::nullopt;
        return Period{Bound{Bound::Origin::Today, -*age}, Bound{Bound::Origin::Today, msecsPerDay - *age}};
    }
    if (const QDate day = QDate::fromString(text, u"yyyy-M-d"_s); day.isValid())
        return periodBetween(day.startOfDay(utcZone), day.addDays(1).startOfDay(utcZone));
    if (const QDate month = QDate::fromString(text, u"yyyy-M"_s); month.isValid())
        return periodBetween(month.startOfDay(utcZone), month.addMonths(1).startOfDay(utcZone));
    if (const QDate year = QDate::fromString(text, u"yyyy"_s); year.isValid())
        return periodBetween(year.startOfDay(utcZone), year.addYears(1).startOfDay(utcZone));
    QDateTime time = QDateTime::fromString(text.toUpper(), Qt::ISODate);
    if (!time.isValid() || !text.contains(u':'))
        return std::nullopt;
    if (time.timeSpec() == Qt::LocalTime)
        time = QDateTime(time.date(), time.time(), utcZone);
    return periodBetween(time, time.addSecs(1));
}

/// Takes ">", ">=", "<" or "<=" off the front.
QString takeComparison(QString &text)
{
    const qsizetype length = text.startsWith(u'<') || text.startsWith(u'>') ? (text.mid(1, 1) == u"=" ? 2 : 1) : 0;
    const QString comparison = text.left(length);
    text.remove(0, length);
    return comparison;
}

qint64 resolved(const Bound &bound, const QDateTime &now)
{
    if (bound.origin == Bound::Origin::Epoch)
        return bound.msecs;
    const qint64 present = now.toMSecsSinceEpoch();
    return bound.msecs + (bound.origin == Bound::Origin::Now ? present : present - present % msecsPerDay);
}

} // namespace

std::optional<TimeRange> TimeRange::ofDates(const QString &text)
{
    QString rest = text;
    const QString comparison = takeComparison(rest);
    const QStringList ends = rest.split(u".."_s);
    const std::optional<Period> first = readPeriod(ends.first());
    const std::optional<Period> last = readPeriod(ends.last());
    if (!first || !last || ends.size() > (comparison.isEmpty() ? 2 : 1))
        return std::nullopt;
    TimeRange range;
    if (!comparison.startsWith(u'<'))
        range.m_from = comparison == u">" ? first->before : first->from;
    if (!comparison.startsWith(u'>'))
        range.m_before = comparison == u"<" ? last->from : last->before;
    return range;
}

std::optional<TimeRange> TimeRange::ofAges(const QString &text)
{
    QString rest = text;
    const QString comparison = takeComparison(rest);
    QStringList ends = rest.split(u".."_s);
    if (ends.size() == 1)
        ends.insert(comparison.startsWith(u'<') ? 0 : 1, u"*"_s);
    else if (ends.size() > 2 || !comparison.isEmpty())
        return std::nullopt;
    const std::optional<qint64> least = readAge(ends.first());
    const std::optional<qint64> most = readAge(ends.last());
    if ((!least && ends.first() != u"*") || (!most && ends.last() != u"*"))
        return std::nullopt;
    TimeRange range;
    if (most)
        range.m_from = Bound{Bound::Origin::Now, -*most + (comparison == u"<" ? 1 : 0)};
    if (least)
        range.m_before = Bound{Bound::Origin::Now, -*least + (comparison == u">" ? 0 : 1)};
    return range;
}

bool TimeRange::contains(const QDateTime &time, const QDateTime &now) const
{
    if (!time.isValid())
        return false;
    const qint64 msecs = time.toMSecsSinceEpoch();
    return (!m_from || msecs >= resolved(*m_from, now)) && (!m_before || msecs < resolved(*m_before, now));
}

QDateTime momentOf(const QString &text, const QDateTime &now)
{
    if (const std::optional<qint64> age = readAge(text))
        return now.addMSecs(-*age);
    const std::optional<Period> period = readPeriod(text);
    return period && period->from ? QDateTime::fromMSecsSinceEpoch(resolved(*period->from, now), utcZone) : QDateTime();
}

} // namespace prdesk
