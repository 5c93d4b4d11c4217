#pragma once

#include <QStringList>

namespace prdesk {

/// A category or a type.
struct ClassValue
{
    QString name;
    QString chinese;
    QString covers;
    QStringList aliases; ///< old and informal names
    QStringList labels;  ///< labels that declare it
};

/// Both lists are in the order in which they are shown.
struct Taxonomy
{
    QList<ClassValue> categories;
    QList<ClassValue> types;
};

} // namespace prdesk
