#include "items/list/views.h"

#include "domain/tr.h"
#include "items/classnames.h"
#include "rules/query/query.h"

namespace prdesk {
namespace {

void appendClassViews(QList<ListView> &views, ListView::Section section, const QString &qualifier,
                      const QList<ClassValue> &values, const QString &withNone)
{
    for (const ClassValue &value : values)
        views.append({.section = section,
                      .title = shownClass(value),
                      .query = queryTerm(qualifier, value.name),
                      .className = value.name});
    if (!values.isEmpty())
        views.append({.section = section, .title = withNone, .query = u"no:"_s + qualifier});
}

} // namespace

QList<ListView> builtInViews(const Taxonomy &taxonomy)
{
    constexpr auto Main = ListView::Section::Main;
    QList<ListView> views{
        {Main, Tr::tr("Your turn"), u"turn:@me -is:snoozed"_s, u"inbox"_s, Tr::tr("Nothing waits on you"), true},
        {Main, Tr::tr("All open"), u"is:open"_s, u"pull-open"_s, Tr::tr("No pull request is open"), false},
        {Main, Tr::tr("Mine"), u"author:@me"_s, u"person"_s, Tr::tr("You have no open pull request"), false},
        {Main, Tr::tr("Ready to merge"), u"reason:ready"_s, u"pull-merged"_s, Tr::tr("Nothing is ready to merge"),
         true},
        {Main, Tr::tr("Needs a reviewer"), u"reason:no-reviewer"_s, u"person-add"_s, Tr::tr("Nothing lacks a reviewer"),
         true},
        {Main, Tr::tr("Asked for help"), u"reason:help-asked"_s, u"help"_s, Tr::tr("Nobody is waiting for help"), true},
        {Main, Tr::tr("Stalled"), u"waiting:>14d -is:draft"_s, u"hourglass"_s,
         Tr::tr("Nothing has waited for two weeks"), true},
        {Main, Tr::tr("Template problems"), u"has:violation"_s, u"template"_s,
         Tr::tr("Every description follows the template"), false},
        {Main, Tr::tr("Failing CI"), u"ci:failing"_s, u"x-circle"_s, Tr::tr("No checks are failing"), false},
        {Main, Tr::tr("Snoozed"), u"is:snoozed"_s, u"snooze"_s, Tr::tr("Nothing is snoozed"), false},
    };
    appendClassViews(views, ListView::Section::Category, u"category"_s, taxonomy.categories, Tr::tr("No category"));
    appendClassViews(views, ListView::Section::Type, u"type"_s, taxonomy.types, Tr::tr("No type"));
    return views;
}

} // namespace prdesk
