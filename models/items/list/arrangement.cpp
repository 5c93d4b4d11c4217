#include "items/list/arrangement.h"

#include "domain/names.h"
#include "domain/tr.h"
#include "items/classnames.h"
#include "rules/review/turns.h"

#include <QHash>

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

namespace prdesk {
namespace {

// Sorting small keys, and not the rows that they point to, keeps the work in the processor's cache.
struct SortKey
{
    quint64 key;
    int row;

    bool operator<(const SortKey &other) const { return key != other.key ? key < other.key : row < other.row; }
};

QStringView firstOf(const QStringList &values)
{
    return values.isEmpty() ? QStringView() : values.first();
}

std::optional<QStringView> textToSort(const PullSummary &pull, ListColumn column)
{
    switch (column) {
    case ListColumn::Title:
        return pull.title;
    case ListColumn::Category:
        return firstOf(pull.classes.categories);
    case ListColumn::Type:
        return firstOf(pull.classes.types);
    case ListColumn::Author:
        return pull.author;
    default:
        return std::nullopt;
    }
}

std::optional<qint64> figureToSort(const PullSummary &pull, ListColumn column)
{
    constexpr qint64 Major = 1 << 20;
    const auto ifFetched = [&](qint64 figure) { return pull.listedOnly ? std::nullopt : std::optional(figure); };
    switch (column) {
    case ListColumn::Turn:
        return int(pull.turn.who) * Major + int(pull.turn.reason);
    case ListColumn::Waiting:
        if (pull.turn.who == Turn::Who::None || !pull.turn.since.isValid())
            return std::nullopt;
        return -pull.turn.since.toMSecsSinceEpoch();
    case ListColumn::Template:
        return pull.errorRules.size() * Major + pull.warningRules.size();
    case ListColumn::Threads:
        return ifFetched(pull.openThreads * Major + pull.totalThreads);
    case ListColumn::Ci:
        return ifFetched(int(pull.ci) * Major + pull.newFailures);
    case ListColumn::Benchmarks:
        return ifFetched((pull.regressions * Major + pull.improvements) * 2 + (pull.benchmarks > 0));
    default:
        return pull.number;
    }
}

void sortKeys(std::span<SortKey> keys)
{
    if (!std::is_sorted(keys.begin(), keys.end()))
        std::sort(keys.begin(), keys.end());
}

/// Sorts by four characters at a time, going deeper only among ties.
void sortByText(std::span<SortKey> keys, const std::vector<QStringView> &texts, qsizetype from, quint64 flip)
{
    constexpr int Step = 4;
    for (SortKey &entry : keys) {
        const QStringView text = texts[entry.row];
        quint64 key = 0;
        for (qsizetype at = from; at < from + Step; ++at) {
            const char16_t unit = at < text.size() ? text[at].unicode() : u'\0';
            key = key << 16 | (unit >= u'A' && unit <= u'Z' ? unit + (u'a' - u'A') : unit);
        }
        entry.key = key ^ flip;
    }
    sortKeys(keys);
    for (auto run = keys.begin(); run != keys.end();) {
        const quint64 key = run->key;
        const auto end = std::find_if(run, keys.end(), [key](const SortKey &entry) { return entry.key != key; });
        if (end - run > 1 && ((key ^ flip) & 0xffff) != 0)
            sortByText({run, end}, texts, from + Step, flip);
        run = end;
    }
}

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
    case Grouping::None:
        break;
    }
    return {};
}

QString groupTitle(const PullSummary &pull, Grouping grouping)
{
    const QStringView key = groupKey(pull, grouping);
    if (grouping == Grouping::Turn)
        return key.isEmpty() ? Tr::tr("Nobody") : turnWhoText({.who = pull.turn.who, .reason = pull.turn.reason});
    if (key.isEmpty())
        return Tr::tr("Unclassified");
    if (grouping == Grouping::Category || grouping == Grouping::Type)
        return shownClass(grouping == Grouping::Category ? Facet::Category : Facet::Type, key.toString());
    return key.toString();
}

} // namespace

const QStringList &namesOf(ListColumn)
{
    static const QStringList names =
        u"number title category type author turn waiting template threads ci benchmarks"_s.split(u' ');
    return names;
}

const QStringList &namesOf(Grouping)
{
    static const QStringList names = u"none category type turn author base"_s.split(u' ');
    return names;
}

QList<SummaryPtr> sortPulls(const QList<SummaryPtr> &pulls, ListColumn column, Qt::SortOrder order)
{
    const quint64 flip = order == Qt::DescendingOrder ? ~quint64(0) : 0;
    constexpr quint64 SignBit = quint64(1) << 63;
    std::vector<SortKey> keys;
    std::vector<QStringView> texts;
    QList<SummaryPtr> valueless;
    keys.reserve(pulls.size());
    for (int row = 0; row < pulls.size(); ++row) {
        const std::optional<QStringView> text = textToSort(*pulls[row], column);
        const std::optional<qint64> figure = text ? 0 : figureToSort(*pulls[row], column);
        if (text)
            texts.push_back(*text);
        if (!figure || (text && text->isEmpty()))
            valueless.append(pulls[row]);
        else
            keys.push_back({quint64(*figure) ^ SignBit ^ flip, row});
    }
    if (texts.empty())
        sortKeys(keys);
    else
        sortByText(keys, texts, 0, flip);

    QList<SummaryPtr> sorted;
    sorted.reserve(pulls.size());
    for (const SortKey &entry : keys)
        sorted.append(pulls[entry.row]);
    sorted.append(std::move(valueless));
    return sorted;
}

QList<PullGroup> groupPulls(const QList<SummaryPtr> &pulls, Grouping grouping)
{
    QList<PullGroup> groups;
    QHash<QStringView, qsizetype> places;
    for (const SummaryPtr &pull : pulls) {
        qsizetype &place = places[groupKey(*pull, grouping)];
        if (place == 0) {
            groups.append({.title = groupTitle(*pull, grouping)});
            place = groups.size();
        }
        groups[place - 1].pulls.append(pull);
    }
    const auto weight = [grouping](const PullGroup &group) {
        return groupKey(*group.pulls.first(), grouping).isEmpty() ? 0 : group.pulls.size();
    };
    std::stable_sort(groups.begin(), groups.end(),
                     [&](const PullGroup &a, const PullGroup &b) { return weight(a) > weight(b); });
    return groups;
}

} // namespace prdesk
