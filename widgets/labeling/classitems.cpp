#include "labeling/classitems.h"

#include "domain/profile/taxonomy.h"
#include "domain/tr.h"
#include "items/classnames.h"
#include "kit/pills.h"

namespace prdesk {

QList<PickerItem> classItems(const Taxonomy &taxonomy, Facet facet)
{
    const bool category = facet == Facet::Category;
    QList<PickerItem> items;
    for (const ClassValue &value : ofFacet(taxonomy, facet)) {
        const QString shown = shownClass(facet, value.name);
        const QString other = shown == value.name ? value.chinese : value.name;
        items.append({.text = shown,
                      .detail = other,
                      .keywords = value.aliases.join(u' '),
                      .icon = category ? QString() : u"type"_s,
                      .swatch = category ? categoryColor(value.name) : QColor(),
                      .data = QVariantList{int(facet), value.name},
                      .otherName = other,
                      .toolTip = value.covers});
    }
    return items;
}

Facet facetOfItem(const PickerItem &item)
{
    return static_cast<Facet>(item.data.toList().value(0).toInt());
}

QString classOfItem(const PickerItem &item)
{
    return item.data.toList().value(1).toString();
}

} // namespace prdesk
