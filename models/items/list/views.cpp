#include "items/list/views.h"

#include "domain/tr.h"
#include "items/classnames.h"
#include "rules/query/query.h"
#include "rules/template/templatebook.h"
#include "store/records.h"
#include "workflows/pulls.h"
#include "workflows/workspace.h"

namespace prdesk {
namespace {

constexpr auto SavedViewRecords = "saved-view"_L1;

void appendClassViews(QList<ListView> &views, ListView::Section section, const QString &qualifier,
                      const QList<ClassValue> &values, const QString &withNone)
{
    for (const ClassValue &value : values)
        views.append({.section = section, .title = value.name, .query = queryTerm(qualifier, value.name)});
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

QString shownTitle(const ListView &view)
{
    if (view.section == ListView::Section::Category)
        return shownClass(Facet::Category, view.title);
    return view.section == ListView::Section::Type ? shownClass(Facet::Type, view.title) : view.title;
}

Result<QList<ListView>> loadSavedViews(Workspace &workspace)
{
    const Result<QMap<QString, QJsonValue>> records = Records(workspace.userData()).allJson(SavedViewRecords);
    PRDESK_TRY(records);
    QList<ListView> views;
    for (auto record = records->begin(); record != records->end(); ++record)
        views.append({ListView::Section::Saved, record.key(), record.value()[u"query"].toString(), u"bookmark"_s});
    return views;
}

Result<void> saveView(Workspace &workspace, const QString &title, const QString &query)
{
    return Records(workspace.userData()).putJson(SavedViewRecords, title, QJsonObject{{u"query"_s, query}});
}

Result<void> removeView(Workspace &workspace, const QString &title)
{
    return Records(workspace.userData()).remove(SavedViewRecords, title);
}

Result<QHash<QString, int>> countViews(Workspace &workspace, const QStringList &queries, const QList<SummaryPtr> &open,
                                       const QList<SummaryPtr> &all, const Task &task)
{
    const Taxonomy taxonomy = workspace.templates().taxonomy();
    const Result<QueryContext> wordless = queryContext(workspace, Query(), task);
    QHash<QString, int> counts;
    for (const QString &text : queries) {
        PRDESK_TRY(task.proceed());
        const Result<Query> query = Query::parse(text, taxonomy);
        if (!query)
            continue;
        const Result<QueryContext> context =
            query->words().isEmpty() ? wordless : queryContext(workspace, *query, task);
        PRDESK_TRY(context);
        counts.insert(text, int(query->matchEach(query->onlyOpen() ? open : all, *context).count(true)));
    }
    return counts;
}

} // namespace prdesk
