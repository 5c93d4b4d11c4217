#include "items/list/sorting.h"

#include "domain/blocks.h"
#include "domain/prefetch.h"

#include <algorithm>
#include <map>
#include <optional>
#include <span>
#include <vector>

namespace prdesk {
namespace {

/// How many rows ahead of its use memory is asked for.
constexpr int Lookahead = 16;
constexpr int CharactersInKey = 4;

// Comparing a few characters held here, and not the texts, keeps the work in the processor's cache.
struct TextKey
{
    quint64 key = 0;
    int row = 0;
};

quint64 keyOfText(QStringView text, qsizetype from)
{
    quint64 key = 0;
    for (qsizetype at = from; at < from + CharactersInKey; ++at) {
        const char16_t unit = at < text.size() ? text[at].unicode() : u'\0';
        key = key << 16 | (unit >= u'A' && unit <= u'Z' ? unit + (u'a' - u'A') : unit);
    }
    return key;
}

/// Sorts by a few characters at a time, going deeper only among ties.
void sortTextKeys(std::span<TextKey> keys, const std::vector<QStringView> &texts, qsizetype from, quint64 flip)
{
    forEachBlock(std::ssize(keys), [&](qsizetype first, qsizetype end) {
        for (qsizetype index = first; index < end; ++index) {
            if (index + Lookahead < end)
                prefetch(texts[keys[index + Lookahead].row].data());
            keys[index].key = keyOfText(texts[keys[index].row], from) ^ flip;
        }
    });
    const auto isBefore = [](const TextKey &one, const TextKey &other) { return one.key < other.key; };
    if (!std::is_sorted(keys.begin(), keys.end(), isBefore))
        std::stable_sort(keys.begin(), keys.end(), isBefore);
    std::vector<std::span<TextKey>> ties;
    for (auto run = keys.begin(); run != keys.end();) {
        const quint64 key = run->key;
        const auto end = std::find_if(run, keys.end(), [key](const TextKey &entry) { return entry.key != key; });
        if (end - run > 1 && ((key ^ flip) & 0xffff) != 0)
            ties.emplace_back(run, end);
        run = end;
    }
    // Each block takes the ties that start in it.
    forEachBlock(std::ssize(keys), [&](qsizetype first, qsizetype end) {
        for (const std::span<TextKey> tie : ties) {
            if (const qsizetype start = tie.data() - keys.data(); start >= first && start < end)
                sortTextKeys(tie, texts, from + CharactersInKey, flip);
        }
    });
}

template<typename Key, typename KeyOf>
std::vector<Key> keysOfRows(const QList<SummaryPtr> &pulls, const KeyOf &keyOf)
{
    std::vector<Key> keys(pulls.size());
    forEachBlock(pulls.size(), [&](qsizetype first, qsizetype end) {
        for (qsizetype row = first; row < end; ++row)
            keys[row] = keyOf(*pulls[row]);
    });
    return keys;
}

QList<int> placesByText(const QList<SummaryPtr> &pulls, const ColumnSpec &column, bool descending)
{
    const auto texts = keysOfRows<QStringView>(pulls, column.sortText);
    std::vector<TextKey> keys;
    keys.reserve(texts.size());
    QList<int> valueless;
    for (int row = 0; row < pulls.size(); ++row) {
        if (texts[row].isEmpty())
            valueless.append(row);
        else
            keys.push_back({.row = row});
    }
    sortTextKeys(keys, texts, 0, descending ? ~quint64(0) : 0);
    QList<int> places(std::ssize(keys));
    std::ranges::transform(keys, places.begin(), &TextKey::row);
    return places + valueless;
}

/// Most rows share a few figures, so it is those that are sorted.
QList<int> placesByFigure(const QList<SummaryPtr> &pulls, const ColumnSpec &column, bool descending)
{
    const auto figures = keysOfRows<std::optional<qint64>>(pulls, [&column](const PullSummary &pull) {
        return column.isUnknown(pull) ? std::nullopt : column.sortFigure(pull);
    });
    std::map<qint64, QList<int>> byFigure;
    QList<int> valueless;
    for (int row = 0; row < pulls.size(); ++row) {
        const std::optional<qint64> &figure = figures[row];
        (figure ? byFigure[descending ? -*figure : *figure] : valueless).append(row);
    }
    QList<int> places;
    places.reserve(pulls.size());
    for (const auto &entry : byFigure)
        places += entry.second;
    return places + valueless;
}

} // namespace

RowList sortPulls(const QList<SummaryPtr> &pulls, ListColumn column, Qt::SortOrder order)
{
    const ColumnSpec &spec = specOf(column);
    const bool descending = order == Qt::DescendingOrder;
    if (spec.sortText)
        return {pulls, placesByText(pulls, spec, descending)};
    if (spec.sortFigure)
        return {pulls, placesByFigure(pulls, spec, descending)};
    QList<int> places = RowList(pulls).places();
    if (!descending)
        std::ranges::reverse(places);
    return {pulls, places};
}

} // namespace prdesk
