#include "rules/pacing.h"

namespace prdesk {

qint64 nextWriteTime(const QList<qint64> &attempts, const WriteLimits &limits)
{
    const auto after = [&attempts](qsizetype allowed, qint64 spanMs) {
        return attempts.size() < allowed ? 0 : attempts[attempts.size() - allowed] + spanMs;
    };
    return std::max({after(1, qint64(1000 * limits.secondsBetween)), after(limits.perMinute, 60'000),
                     after(limits.perHour, 3'600'000)});
}

} // namespace prdesk
