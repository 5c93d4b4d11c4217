#include "rules/template/classsources.h"

#include "domain/profile/taxonomy.h"

#include <algorithm>

namespace prdesk {

namespace {

QHash<QString, QString> classesByLabel(const QList<ClassValue> &classes)
{
    QHash<QString, QString> names;
    for (const ClassValue &value : classes) {
        for (const QString &label : value.labels)
            names.insert(label.toCaseFolded(), value.name);
    }
    return names;
}

QStringList classesOfLabels(const QStringList &labels, const QHash<QString, QString> &byLabel)
{
    QStringList names;
    for (const QString &label : labels) {
        if (const QString name = byLabel.value(label.toCaseFolded()); !name.isEmpty() && !names.contains(name))
            names.append(name);
    }
    return names;
}

bool areSameClasses(const QStringList &a, const QStringList &b)
{
    return std::ranges::is_permutation(a, b);
}

} // namespace

ClassSources::ClassSources(const Taxonomy &taxonomy)
    : m_categoryByLabel(classesByLabel(taxonomy.categories)), m_typeByLabel(classesByLabel(taxonomy.types))
{}

Classes ClassSources::choose(const Assignment &given, const Classes &body, const QStringList &labels,
                             const std::optional<Classes> &original) const
{
    Classes classes;
    const auto offer = [&classes](const QStringList &categories, const QStringList &types, ClassSource source) {
        if (classes.categories.isEmpty() && !categories.isEmpty()) {
            classes.categories = categories;
            classes.categorySource = source;
        }
        if (classes.types.isEmpty() && !types.isEmpty()) {
            classes.types = types;
            classes.typeSource = source;
        }
    };
    offer(given.categories, given.types, ClassSource::Assigned);
    offer(body.categories, body.types, ClassSource::Body);
    offer(classesOfLabels(labels, m_categoryByLabel), classesOfLabels(labels, m_typeByLabel), ClassSource::Labels);
    if (original)
        offer(original->categories, original->types, ClassSource::CherryPick);

    const auto contests = [](const QStringList &now, const QStringList &then, const QStringList &assigned) {
        return !assigned.isEmpty() && !now.isEmpty() && !areSameClasses(now, then) && !areSameClasses(now, assigned);
    };
    classes.contested = contests(body.categories, given.declaredCategories, given.categories)
                        || contests(body.types, given.declaredTypes, given.types);
    return classes;
}

} // namespace prdesk
