#include "list/pullpills.h"

#include "domain/tr.h"
#include "items/list/cells.h"

namespace prdesk {
namespace {

QList<Pill> classPills(const QStringList &names, Pill (*make)(const QString &, bool), ClassSource source,
                       bool contested)
{
    QList<Pill> pills;
    for (const QString &name : names) {
        Pill pill = make(name, false);
        if (source == ClassSource::Assigned)
            pill.icon = contested ? u"warning"_s : u"person"_s;
        pill.toolTip = classSourceText(source, contested);
        pills.append(pill);
    }
    return pills;
}

} // namespace

QList<Pill> categoryPillsOf(const PullSummary &pull)
{
    return classPills(pull.classes.categories, categoryPill, pull.classes.categorySource, pull.classes.contested);
}

QList<Pill> typePillsOf(const PullSummary &pull)
{
    return classPills(pull.classes.types, typePill, pull.classes.typeSource, pull.classes.contested);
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
