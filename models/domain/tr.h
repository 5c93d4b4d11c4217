#pragma once

#include <QCoreApplication>
#include <QLocale>
#include <QString>

namespace prdesk {

using namespace Qt::StringLiterals;

/// The one translation context. A count takes the plural as its text, `Tr::tr("%Ln tests", nullptr, count)`; the
/// English catalogue has the singular.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(prdesk)
};

} // namespace prdesk
