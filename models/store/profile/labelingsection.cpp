#include "domain/tr.h"
#include "store/profile/sections.h"

namespace prdesk {

LabelingSettings readLabelingSettings(const ProfileTable &table)
{
    LabelingSettings settings{.triggerLabels = table.texts("trigger_labels"),
                              .classLabels = table.texts("class_labels"),
                              .categoryPrefixes = table.texts("category_prefixes"),
                              .typePrefixes = table.texts("type_prefixes")};
    if (settings.classLabels.isEmpty())
        settings.classLabels = {u"{category}"_s, u"{type}"_s};
    for (const ProfileTable &hint : table.tables("hints")) {
        const QString category = hint.text("category");
        const QString type = hint.text("type");
        if (category.isEmpty() == type.isEmpty())
            hint.reject("category", Tr::tr("A hint needs either a “category” or a “type”."));
        (category.isEmpty() ? settings.typeHints : settings.categoryHints)
            .append({category + type, hint.texts("tags"), hint.texts("words"), hint.texts("paths")});
    }
    return settings;
}

} // namespace prdesk
