#include "labeling/classitems.h"

#include "domain/profile/taxonomy.h"
#include "domain/tr.h"
#include "items/classnames.h"
#include "kit/pills.h"
#include "rules/batch/classchoice.h"

#include <algorithm>

namespace prdesk {

QList<PickerItem> classItems(const Taxonomy &taxonomy, const QList<Facet> &facets, const QString &typed)
{
    QList<std::pair<int, PickerItem>> ranked;
    for (const Facet facet : facets) {
        const bool category = facet == Facet::Category;
        for (const ClassValue &value : ofFacet(taxonomy, facet)) {
            const std::optional<int> rank = rankClass(typed, value);
            if (!rank)
                continue;
            const QString shown = shownClass(value);
            const QString other = shown == value.name ? value.chinese : value.name;
            const QString kind = category ? Tr::tr("Category") : Tr::tr("Type");
            QStringList detail{other, facets.size() > 1 ? kind : QString()};
            detail.removeAll(QString());
            ranked.append({*rank,
                           {.text = shown,
                            .detail = detail.join(u" · "),
                            .keywords = value.aliases.join(u' '),
                            .icon = category ? QString() : u"type"_s,
                            .swatch = category ? categoryColor(taxonomy, value.name) : QColor(),
                            .data = QVariantList{int(facet), value.name},
                            .otherName = other,
                            .toolTip = value.covers}});
        }
    }
    std::stable_sort(ranked.begin(), ranked.end(), [](const auto &a, const auto &b) { return a.first < b.first; });
    QList<PickerItem> items;
    for (const auto &[rank, item] : std::as_const(ranked))
        items << item;
    return items;
}

QList<PickerItem> classItems(const Taxonomy &taxonomy, Facet facet)
{
    return classItems(taxonomy, {facet}, {});
}

PickerItem clearingItem(Facet facet)
{
    return {.text = Tr::tr("Drop my assignment"), .icon = u"x"_s, .data = QVariantList{int(facet), QString()}};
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
