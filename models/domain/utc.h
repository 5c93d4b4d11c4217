#pragma once

#include <QTimeZone>

namespace prdesk {

/// UTC, for the functions of QDateTime. Qt 6.5 replaced the constant, and QTimeZone::utc() allocates for each time.
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
inline constexpr auto utcZone = QTimeZone::UTC;
#else
inline constexpr auto utcZone = Qt::UTC;
#endif

} // namespace prdesk
