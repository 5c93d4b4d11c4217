#pragma once

#include <QCoreApplication>
#include <QLocale>
#include <QString>

namespace prdesk {

using namespace Qt::StringLiterals;

/// The one translation context.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(prdesk)
};

/// Puts the count into the form that fits it: `plural(n, Tr::tr("%1 test"), Tr::tr("%1 tests"))`.
inline QString plural(qint64 count, const QString &one, const QString &many)
{
    return (count == 1 ? one : many).arg(QLocale().toString(count));
}

} // namespace prdesk
