#pragma once

#include <QDateTime>

#include <optional>

namespace prdesk {

/// A stretch of time, either end of which may be open or count from the present.
class TimeRange
{
public:
    /// Dates as GitHub writes them: "2025-06-01", ">=2025-06", "2025-01-01..*", "<@today-7d". Days are UTC's.
    static std::optional<TimeRange> ofDates(const QString &text);
    /// Ages: ">3d", "<12h", "1w..2w". A bare age means at least that.
    static std::optional<TimeRange> ofAges(const QString &text);

    bool contains(const QDateTime &time, const QDateTime &now) const;

    struct Bound
    {
        enum class Origin { Epoch, Now, Today };

        Origin origin = Origin::Epoch;
        qint64 msecs = 0;
    };

private:
    std::optional<Bound> m_from;
    std::optional<Bound> m_before;
};

/// That long before `now`, for an age such as "7d"; or the start of a date. Invalid if it is neither.
QDateTime momentOf(const QString &text, const QDateTime &now);

} // namespace prdesk
