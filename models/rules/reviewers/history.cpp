#include "rules/reviewers/history.h"

#include "domain/pullrequest.h"
#include "domain/tr.h"

#include <QSet>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace prdesk {

namespace {

enum KeyKind { PathKey, AuthorKey, WordKey, AnyKey, KeyKinds };
constexpr std::array<double, KeyKinds> kindShares{0.4, 0.35, 0.24, 0.01};
constexpr double halfLifeDays = 40;
constexpr double oldestDays = 365;
/// Having written a change counts this much of having approved it.
constexpr double authorCredit = 0.5;
constexpr qsizetype mostFiles = 30;

} // namespace

struct ReviewHistory::Key
{
    int kind = PathKey;
    QStringView text;
    size_t hash = 0;
};

struct ReviewHistory::Votes
{
    QList<double> total; ///< by person
    QList<double> loudest;
    QList<const Key *> loudestKey;
};

/// They point into the change, and may repeat.
QList<ReviewHistory::Key> ReviewHistory::keysOf(const ReviewedChange &change)
{
    QList<Key> keys;
    keys.reserve(64);
    const auto add = [&keys](KeyKind kind, QStringView text, QStringView hashed) {
        keys.append({kind, text, qHash(hashed, size_t(kind) + 1)});
    };
    add(AnyKey, {}, {});
    if (!isDeletedAccount(change.author))
        add(AuthorKey, change.author, change.author.toLower());
    for (qsizetype index = 0; index < std::min(change.files.size(), mostFiles); ++index) {
        const QStringView path = change.files[index];
        for (qsizetype end = path.size(); end > 0; end = path.lastIndexOf(u'/', end - 1))
            add(PathKey, path.first(end), path.first(end));
    }
    const QString title = change.title.toCaseFolded();
    const auto inWord = [&title](qsizetype at) {
        return at < title.size() && (title[at].isLetterOrNumber() || title[at] == u'_');
    };
    for (qsizetype start = 0, end = 0; start < title.size(); start = ++end) {
        while (inWord(end))
            ++end;
        if (end - start > 1)
            add(WordKey, QStringView(change.title).mid(start, end - start), QStringView(title).mid(start, end - start));
    }
    return keys;
}

ReviewHistory::ReviewHistory(const QList<ReviewedChange> &changes)
{
    QList<std::pair<qint64, const ReviewedChange *>> newestFirst;
    for (const ReviewedChange &change : changes) {
        if (!change.approvers.isEmpty())
            newestFirst.append({change.at.isValid() ? change.at.toSecsSinceEpoch() : 0, &change});
    }
    std::ranges::sort(newestFirst, std::greater());
    QHash<QString, int> people;
    const auto personOf = [&](const QString &login) {
        if (!people.contains(login)) {
            people.insert(login, int(m_people.size()));
            m_people << login;
        }
        return people.value(login);
    };
    for (const auto &[time, change] : std::as_const(newestFirst)) {
        const double days = double(newestFirst.first().first - time) / 86'400;
        if (days > oldestDays || m_changes.size() == mostChanges)
            break;
        const int index = int(m_changes.size());
        m_changes.append({std::exp2(-days / halfLifeDays), personOf(change->author)});
        for (const QString &login : change->approvers)
            m_changes.last().approvers << personOf(login);
        for (const Key &key : keysOf(*change)) {
            if (QList<int> &sharing = m_changesByKey[key.hash]; sharing.isEmpty() || sharing.last() != index)
                sharing << index;
        }
    }
}

/// The totals sum to 1, unless no key of the kind is known.
ReviewHistory::Votes ReviewHistory::votesOf(const QList<Key> &keys, int kind) const
{
    const QList<double> none(m_people.size(), 0);
    Votes votes{none, none, QList<const Key *>(m_people.size(), nullptr)};
    QSet<size_t> heard;
    for (const Key &key : keys) {
        const QList<int> sharing = m_changesByKey.value(key.hash);
        if (key.kind != kind || sharing.isEmpty() || heard.contains(key.hash))
            continue;
        heard << key.hash;
        QList<double> approved = none;
        QList<double> wrote = none;
        double all = 1;
        for (const int index : sharing) {
            const Past &past = m_changes[index];
            all += past.weight;
            wrote[past.author] += past.weight;
            for (const int person : past.approvers)
                approved[person] += past.weight;
        }
        const double loudness = std::pow(std::log(double(m_changes.size() + 1) / double(sharing.size())), 2) / all;
        for (qsizetype person = 0; person < m_people.size(); ++person) {
            if (approved[person] == 0)
                continue;
            const double vote = loudness * (approved[person] + (kind == AuthorKey ? 0 : authorCredit * wrote[person]));
            votes.total[person] += vote;
            if (vote > votes.loudest[person]) {
                votes.loudest[person] = vote;
                votes.loudestKey[person] = &key;
            }
        }
    }
    const double sum = std::accumulate(votes.total.cbegin(), votes.total.cend(), 0.0);
    for (double &total : votes.total)
        total = sum > 0 ? total / sum : 0;
    return votes;
}

QString ReviewHistory::reasonOf(const Key &key, int person) const
{
    const auto count = int(std::ranges::count_if(
        m_changesByKey.value(key.hash), [&](int index) { return m_changes[index].approvers.contains(person); }));
    if (key.kind == PathKey)
        return Tr::tr("approved %Ln recent changes under `%1`", nullptr, count).arg(key.text);
    if (key.kind == AuthorKey)
        return Tr::tr("approved %Ln recent changes by %1", nullptr, count).arg(key.text);
    if (key.kind == WordKey)
        return Tr::tr("approved %Ln recent changes about “%1”", nullptr, count).arg(key.text);
    return Tr::tr("approved %Ln recent changes", nullptr, count);
}

QList<ReviewerSuggestion> ReviewHistory::suggest(const ReviewedChange &change, qsizetype most) const
{
    const QList<Key> keys = keysOf(change);
    QList<double> scores(m_people.size(), 0);
    QList<const Key *> reasons(m_people.size(), nullptr);
    for (int kind = 0; kind < KeyKinds; ++kind) {
        const Votes votes = votesOf(keys, kind);
        for (qsizetype person = 0; person < m_people.size(); ++person) {
            // A path tells a reader most, so another key is the reason only if it outweighs those before it.
            const double share = kindShares[kind] * votes.total[person];
            if (share > 2 * scores[person])
                reasons[person] = votes.loudestKey[person];
            scores[person] += share;
        }
    }
    QList<int> order(m_people.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&scores](int person) { return scores.at(person); });
    QList<ReviewerSuggestion> suggestions;
    for (const int person : std::as_const(order)) {
        const QString &login = m_people[person];
        if (suggestions.size() < most && reasons[person] && !isSamePerson(login, change.author)
            && !isDeletedAccount(login))
            suggestions.append({login, scores[person], reasonOf(*reasons[person], person)});
    }
    return suggestions;
}

} // namespace prdesk
