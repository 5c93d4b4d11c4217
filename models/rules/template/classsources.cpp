#include "rules/template/classsources.h"

#include <algorithm>

namespace prdesk {

namespace {

bool areSameClasses(const QStringList &a, const QStringList &b)
{
    return std::ranges::is_permutation(a, b);
}

} // namespace

Classes chooseClasses(const ClassOffers &offers)
{
    const Assignment &given = offers.assigned;
    const Classes &body = offers.body;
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
    offer(offers.labels.categories, offers.labels.types, ClassSource::Labels);
    offer(offers.title.categories, offers.title.types, ClassSource::Title);
    offer(offers.original.categories, offers.original.types, ClassSource::CherryPick);

    const auto contests = [](const QStringList &now, const QStringList &then, const QStringList &assigned) {
        return !assigned.isEmpty() && !now.isEmpty() && !areSameClasses(now, then) && !areSameClasses(now, assigned);
    };
    classes.contested = contests(body.categories, given.declaredCategories, given.categories)
                        || contests(body.types, given.declaredTypes, given.types);
    return classes;
}

} // namespace prdesk
