#include "items/classnames.h"

#include "domain/profile/taxonomy.h"

#include <QHash>
#include <QLocale>
#include <QMutex>

#include <algorithm>
#include <array>

namespace prdesk {
namespace {

struct ShownClasses
{
    QMutex mutex;
    std::array<QHash<QString, QString>, 2> byFacet;
};

ShownClasses &shownClasses()
{
    static ShownClasses classes;
    return classes;
}

} // namespace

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

void setShownClasses(const Taxonomy &taxonomy)
{
    const bool chinese = QLocale().language() == QLocale::Chinese;
    const QMutexLocker lock(&shownClasses().mutex);
    for (const Facet facet : allFacets) {
        QHash<QString, QString> &names = shownClasses().byFacet[static_cast<size_t>(facet)];
        names.clear();
        for (const ClassValue &value : ofFacet(taxonomy, facet)) {
            if (chinese && !value.chinese.isEmpty())
                names.insert(value.name, value.chinese);
        }
    }
}

QString shownClass(Facet facet, const QString &name)
{
    const QMutexLocker lock(&shownClasses().mutex);
    return shownClasses().byFacet[static_cast<size_t>(facet)].value(name, name);
}

} // namespace prdesk
