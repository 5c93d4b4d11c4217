#include "items/list/sorting.h"

#include "domain/blocks.h"
#include "domain/prefetch.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <optional>
#include <span>
#include <vector>

namespace prdesk {
namespace {

/// How many rows ahead of its use memory is asked for.
constexpr int Lookahead = 16;

// Sorting small keys, and not the rows that they point to, keeps the work in the processor's cache.
struct SortKey
{
    quint64 key = 0;
    int row = 0;
    bool valueless = false;

    bool operator<(const SortKey &other) const { return key != other.key ? key < other.key : row < other.row; }
};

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

/// The part of a row that sorting by the column reads.
const void *fieldToSort(const PullSummary &pull, ListColumn column)
{
    const std::array<const void *, ListColumnCount> fields{
        &pull.number,      &pull.title, &pull.classes.categories, &pull.classes.types,
        &pull.author,      &pull.turn,  &pull.turn.since,         &pull.errorRules,
        &pull.openThreads, &pull.ci,    &pull.benchmarks};
    return fields[size_t(column)];
}

/// Keys that tie must come in the order of their rows. Many keys are counted into place a byte at a time, which takes
/// linear time, and few passes since most bytes are the same in all of them.
void sortKeys(std::span<SortKey> keys)
{
    constexpr size_t FewKeys = 200;
    if (std::is_sorted(keys.begin(), keys.end()))
        return;
    if (keys.size() < FewKeys) {
        std::sort(keys.begin(), keys.end());
        return;
    }
    quint64 differing = 0;
    for (const SortKey &entry : keys)
        differing |= entry.key ^ keys.front().key;
    std::vector<SortKey> spare(keys.size());
    std::span<SortKey> from = keys;
    std::span<SortKey> to = spare;
    for (int shift = 0; shift < 64; shift += 8) {
        if (quint8(differing >> shift) == 0)
            continue;
        std::array<int, 256> starts{};
        for (const SortKey &entry : from)
            ++starts[quint8(entry.key >> shift)];
        std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0);
        for (const SortKey &entry : from)
            to[starts[quint8(entry.key >> shift)]++] = entry;
        std::swap(from, to);
    }
    if (from.data() != keys.data())
        std::ranges::copy(from, keys.begin());
}

constexpr int CharactersInKey = 4;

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
void sortByText(std::span<SortKey> keys, const std::vector<QStringView> &texts, qsizetype from, quint64 flip)
{
    forEachBlock(std::ssize(keys), [&](qsizetype first, qsizetype end) {
        for (qsizetype index = first; index < end; ++index) {
            if (index + Lookahead < end)
                prefetch(texts[keys[index + Lookahead].row].data());
            keys[index].key = keyOfText(texts[keys[index].row], from) ^ flip;
        }
    });
    sortKeys(keys);
    std::vector<std::span<SortKey>> ties;
    for (auto run = keys.begin(); run != keys.end();) {
        const quint64 key = run->key;
        const auto end = std::find_if(run, keys.end(), [key](const SortKey &entry) { return entry.key != key; });
        if (end - run > 1 && ((key ^ flip) & 0xffff) != 0)
            ties.emplace_back(run, end);
        run = end;
    }
    // Each block takes the ties that start in it.
    forEachBlock(std::ssize(keys), [&](qsizetype first, qsizetype end) {
        for (const std::span<SortKey> tie : ties) {
            if (const qsizetype start = tie.data() - keys.data(); start >= first && start < end)
                sortByText(tie, texts, from + CharactersInKey, flip);
        }
    });
}

} // namespace

RowList sortPulls(const QList<SummaryPtr> &pulls, ListColumn column, Qt::SortOrder order)
{
    const quint64 flip = order == Qt::DescendingOrder ? ~quint64(0) : 0;
    constexpr quint64 SignBit = quint64(1) << 63;
    const bool byText = textToSort({}, column).has_value();
    std::vector<SortKey> keys(pulls.size());
    std::vector<QStringView> texts(byText ? pulls.size() : 0);
    forEachBlock(pulls.size(), [&](qsizetype first, qsizetype end) {
        for (int row = int(first); row < end; ++row) {
            if (row + Lookahead < end) {
                prefetch(pulls[row + Lookahead].get());
                prefetch(fieldToSort(*pulls[row + Lookahead], column));
            }
            if (byText) {
                texts[row] = textToSort(*pulls[row], column).value_or(QStringView());
                keys[row] = {.row = row, .valueless = texts[row].isEmpty()};
            } else {
                const std::optional<qint64> figure = figureToSort(*pulls[row], column);
                keys[row] = {quint64(figure.value_or(0)) ^ SignBit ^ flip, row, !figure};
            }
        }
    });
    QList<int> valueless;
    for (const SortKey &entry : keys) {
        if (entry.valueless)
            valueless.append(entry.row);
    }
    std::erase_if(keys, [](const SortKey &entry) { return entry.valueless; });
    if (byText)
        sortByText(keys, texts, 0, flip);
    else
        sortKeys(keys);

    QList<int> places(std::ssize(keys));
    std::ranges::transform(keys, places.begin(), &SortKey::row);
    return {pulls, places + valueless};
}

} // namespace prdesk
