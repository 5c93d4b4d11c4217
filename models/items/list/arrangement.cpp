#include "items/list/arrangement.h"

#include "domain/names.h"
#include "domain/tr.h"
#include "items/classnames.h"
#include "rules/review/turns.h"

#include <QHash>

#include <algorithm>

namespace prdesk {
namespace {

QStringView groupKey(const PullSummary &pull, Grouping grouping)
{
    switch (grouping) {
    case Grouping::Category:
        return firstOf(pull.classes.categories);
    case Grouping::Type:
        return firstOf(pull.classes.types);
    case Grouping::Turn:
        return pull.turn.who == Turn::Who::None ? QStringView() : namesOf(pull.turn.who).at(int(pull.turn.who));
    case Grouping::Author:
        return pull.author;
    case Grouping::Base:
        return pull.base;
    case Grouping::Inbox:
        return namesOf(pull.inbox).at(int(pull.inbox));
    case Grouping::None:
        break;
    }
    return {};
}

QString groupTitle(const PullSummary &pull, Grouping grouping, const Taxonomy &taxonomy)
{
    if (grouping == Grouping::Inbox)
        return inboxSectionText(pull.inbox);
    const QStringView key = groupKey(pull, grouping);
    if (grouping == Grouping::Turn)
        return key.isEmpty() ? Tr::tr("Nobody") : turnWhoText({.who = pull.turn.who, .reason = pull.turn.reason});
    if (key.isEmpty())
        return Tr::tr("Unclassified");
    if (grouping == Grouping::Category || grouping == Grouping::Type)
        return shownClass(taxonomy, grouping == Grouping::Category ? Facet::Category : Facet::Type, key.toString());
    return key.toString();
}

} // namespace

QList<PullGroup> groupPulls(const RowList &pulls, Grouping grouping, const Taxonomy &taxonomy)
{
    QList<PullGroup> groups;
    QHash<QStringView, qsizetype> known;
    const QList<SummaryPtr> &source = pulls.source();
    for (const int place : pulls.places()) {
        qsizetype &group = known[groupKey(*source[place], grouping)];
        if (group == 0) {
            groups.append({.title = groupTitle(*source[place], grouping, taxonomy)});
            group = groups.size();
        }
        groups[group - 1].places.append(place);
    }
    const auto weight = [&](const PullGroup &group) -> qsizetype {
        const PullSummary &first = *source[group.places.first()];
        if (grouping == Grouping::Inbox)
            return -int(first.inbox);
        return groupKey(first, grouping).isEmpty() ? 0 : group.places.size();
    };
    std::stable_sort(groups.begin(), groups.end(),
                     [&](const PullGroup &a, const PullGroup &b) { return weight(a) > weight(b); });
    return groups;
}

} // namespace prdesk
