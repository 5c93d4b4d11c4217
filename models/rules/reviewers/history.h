#pragma once

#include <QDateTime>
#include <QHash>
#include <QStringList>

namespace prdesk {

/// A pull request, as far as the choice of its reviewers goes.
struct ReviewedChange
{
    int number = 0;
    QDateTime at;
    QString title;
    QString author;
    QStringList files;
    QStringList approvers;
};

struct ReviewerSuggestion
{
    QString login; ///< or ORG/SLUG
    double score = 0;
    QString why;
};

/// Who has lately approved what. A change is known by its keys: the folders and files that it touches, its author,
/// and the words of its title. A key speaks for those who approved the changes that share it; the rarer the key and
/// the newer the change, the louder.
class ReviewHistory
{
public:
    /// Older ones would weigh next to nothing.
    static constexpr qsizetype mostChanges = 5000;

    explicit ReviewHistory(const QList<ReviewedChange> &changes);

    /// The likeliest first, with scores that sum to 1 at most. Never the author.
    QList<ReviewerSuggestion> suggest(const ReviewedChange &change, qsizetype most) const;

private:
    struct Past
    {
        double weight = 0;
        int author = 0; ///< people are indexes into `m_people`
        QList<int> approvers;
    };
    struct Key;
    struct Votes;

    static QList<Key> keysOf(const ReviewedChange &change);
    Votes votesOf(const QList<Key> &keys, int kind) const;
    QString reasonOf(const Key &key, int person) const;

    QStringList m_people;
    QList<Past> m_changes;
    QHash<size_t, QList<int>> m_changesByKey;
};

} // namespace prdesk
