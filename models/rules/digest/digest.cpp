#include "rules/digest/digest.h"

#include "domain/text.h"
#include "domain/tr.h"

#include <algorithm>

namespace prdesk {
namespace {

QList<Digest::Category> mergedByCategory(const QList<SummaryPtr> &pulls, const TimeSpan &span, const Taxonomy &taxonomy)
{
    QList<Digest::Category> categories;
    for (const ClassValue &value : taxonomy.categories + QList<ClassValue>(1))
        categories.append({value});
    for (const SummaryPtr &pull : pulls) {
        if (pull->state != PullState::Merged || !span.contains(pull->closedAt))
            continue;
        const auto first = std::ranges::find(taxonomy.categories, pull->classes.categories.value(0), &ClassValue::name);
        categories[first - taxonomy.categories.begin()].pulls.append(pull);
    }
    categories.removeIf([](const Digest::Category &category) { return category.pulls.isEmpty(); });
    for (Digest::Category &category : categories)
        std::ranges::stable_sort(category.pulls, {}, &PullSummary::closedAt);
    return categories;
}

QList<SummaryPtr> longestWaits(QList<SummaryPtr> pulls, bool onAuthors)
{
    pulls.removeIf([onAuthors](const SummaryPtr &pull) {
        return pull->draft || pull->turn.who == Turn::Who::None || (pull->turn.who == Turn::Who::Author) != onAuthors;
    });
    std::ranges::stable_sort(pulls, {}, [](const SummaryPtr &pull) { return pull->turn.since; });
    return pulls.mid(0, onAuthors ? 5 : 10);
}

} // namespace

int Digest::mergedCount() const
{
    int count = 0;
    for (const Category &category : merged)
        count += int(category.pulls.size());
    return count;
}

void digestRows(Digest &digest, const QList<SummaryPtr> &pulls, const Taxonomy &taxonomy)
{
    const TimeSpan &span = digest.span;
    const bool complete = digest.hasHistoryOf(span.previous());
    digest.opened =
        int(std::ranges::count_if(pulls, [&](const SummaryPtr &pull) { return span.contains(pull->createdAt); }));
    digest.open = int(std::ranges::count(pulls, PullState::Open, &PullSummary::state));
    digest.merged = mergedByCategory(pulls, span, taxonomy);
    digest.review = Waits::forReview(pulls, span.before).trend(span, complete);
    digest.merge = Waits::forMerge(pulls).trend(span, complete);
    digest.division = timeDivisionOf(pulls, span);
    digest.waitsOnProject = longestWaits(pulls, false);
    digest.waitsOnAuthors = longestWaits(pulls, true);
    digest.newcomers = newcomersAmong(pulls);
}

QList<DigestGap> gapsOf(const Digest &digest)
{
    constexpr qint64 freshSeconds = 3600;
    QList<DigestGap> gaps;
    if (!digest.syncedAt.isValid()) {
        gaps.append({u"sync"_s, Tr::tr("No sync has finished, so any part may be missing. Run “prdesk sync”.")});
    } else if (digest.syncedAt.secsTo(digest.span.before) > freshSeconds) {
        gaps.append(
            {u"sync"_s,
             Tr::tr("Nothing is known since the last sync, at %1. Run “prdesk sync”.").arg(isoTime(digest.syncedAt))});
    }
    if (const TimeSpan previous = digest.span.previous(); !digest.hasHistoryOf(previous)) {
        const QString sentence =
            digest.hasHistoryOf(digest.span)
                ? Tr::tr("The history of the period before is not synced, so nothing is compared with it. Run “%1”.")
                : Tr::tr("History is not synced, so merged pull requests may be missing, and the times may be wrong. "
                         "Run “%1”.");
        gaps.append(
            {u"history"_s, sentence.arg(u"prdesk sync --since "_s + previous.from.date().toString(Qt::ISODate))});
    }
    if (const int count = digest.newcomers.unfetched; count > 0) {
        gaps.append(
            {u"details"_s, Tr::tr("%Ln open pull requests have not been fetched in full, so their waits are not known.",
                                  nullptr, count)});
    }
    if (const int count = int(digest.withoutResults.size()); count > 0) {
        gaps.append(
            {u"results"_s,
             Tr::tr(
                 "CI results are not collected for %Ln open pull requests, so incidents and regressions may be missing.",
                 nullptr, count)});
    }
    return gaps;
}

} // namespace prdesk
