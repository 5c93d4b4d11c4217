#include "list/pullpills.h"

#include "domain/tr.h"
#include "items/list/cells.h"

namespace prdesk {

QList<Pill> classPillsOf(const PullSummary &pull, Facet facet, const Taxonomy &taxonomy)
{
    const ClassSource source = sourceOf(pull.classes, facet);
    QList<Pill> pills;
    for (const QString &name : ofFacet(pull.classes, facet)) {
        Pill pill = classPill(taxonomy, facet, name);
        if (source == ClassSource::Assigned)
            pill.icon = pull.classes.contested ? u"warning"_s : u"person"_s;
        pill.toolTip = classSourceText(source, pull.classes.contested);
        pills.append(pill);
    }
    return pills;
}

QList<Pill> labelPillsOf(const PullSummary &pull, const QList<Label> &known)
{
    QList<Pill> pills;
    for (const QString &name : pull.labels) {
        const auto label =
            std::find_if(known.begin(), known.end(), [&](const Label &each) { return each.name == name; });
        Pill pill = labelPill(name, label == known.end() ? QString() : label->color);
        pill.toolTip = label == known.end() ? QString() : label->description;
        pills.append(pill);
    }
    return pills;
}

} // namespace prdesk
