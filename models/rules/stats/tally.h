#pragma once

#include <QDateTime>

namespace prdesk {

/// Some pull requests, and the way to them.
struct Tally
{
    int count = 0;
    QString terms; ///< that narrow the query to exactly these
};

/// `qualifier:FIRST..LAST`.
inline QString daysTerm(const QString &qualifier, QDate first, QDate last)
{
    return QStringLiteral("%1:%2..%3").arg(qualifier, first.toString(Qt::ISODate), last.toString(Qt::ISODate));
}

} // namespace prdesk
