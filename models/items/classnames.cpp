#include "items/classnames.h"

#include "domain/profile/taxonomy.h"

#include <QLocale>

#include <algorithm>

namespace prdesk {

QString shownClass(const ClassValue &value)
{
    return QLocale().language() == QLocale::Chinese && !value.chinese.isEmpty() ? value.chinese : value.name;
}

QString shownClass(const Taxonomy &taxonomy, Facet facet, const QString &name)
{
    const QList<ClassValue> &values = ofFacet(taxonomy, facet);
    const auto found = std::ranges::find(values, name, &ClassValue::name);
    return found == values.end() ? name : shownClass(*found);
}

} // namespace prdesk
