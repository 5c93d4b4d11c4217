#pragma once

#include "domain/classes.h"

#include <QHash>
#include <QStringList>

namespace prdesk {

struct LabelingSettings;
struct Taxonomy;

/// What follows one of these words and a separator, as in "area: planner" and "kind/bug"; else empty.
QString afterPrefix(const QString &label, const QStringList &prefixes);

/// Reads labels as classes: those that the profile ties to a class, those that prdesk sends, and "area: NAME".
class ClassLabels
{
public:
    ClassLabels(const Taxonomy &taxonomy, const LabelingSettings &settings);

    Classes read(const QStringList &labels) const;

private:
    /// Each holds the classes of one label.
    QHash<QString, Classes> m_byLabel;
    QHash<QString, QString> m_prefixedCategories; ///< by the letters of a name or alias
    QHash<QString, QString> m_prefixedTypes;
    QStringList m_categoryPrefixes;
    QStringList m_typePrefixes;
};

} // namespace prdesk
