#include "rules/suggest/hints.h"

#include "rules/suggest/features.h"
#include "rules/suggest/suggestion.h"

#include <QMap>

#include <algorithm>

namespace prdesk {

namespace {

constexpr double tagStrength = 1;
constexpr double wordStrength = 0.6;
constexpr double pathStrength = 0.7;

/// Spaces mark where words end, so that "ci" is not found in "cinn". Chinese has no such ends.
QString asPhrase(const QString &text)
{
    const QString words = titleWords(text).join(u' ');
    return !words.isEmpty() && words.front().script() == QChar::Script_Han ? words : u' ' + words + u' ';
}

} // namespace

HintBook::HintBook(const QStringList &classes, const QList<ClassHint> &hints)
{
    for (const QString &name : classes) {
        ClassHint merged{.name = name, .tags = {name}, .words = {name}};
        for (const ClassHint &hint : hints) {
            if (hint.name.compare(name, Qt::CaseInsensitive) != 0)
                continue;
            merged.tags += hint.tags;
            merged.words += hint.words;
            merged.paths += hint.paths;
        }
        for (QString &tag : merged.tags)
            tag = titleWords(tag).join(QString());
        for (QString &word : merged.words)
            word = asPhrase(word);
        m_hints.append(merged);
    }
}

std::vector<HintVote> HintBook::votes(const Example &example) const
{
    const QStringList tags = titleTags(example.title);
    const QString words = u' ' + titleWords(example.title).join(u' ') + u' ';
    std::vector<HintVote> votes;
    for (int index = 0; index < m_hints.size(); ++index) {
        const ClassHint &hint = m_hints[index];
        const auto tag = std::find_first_of(tags.begin(), tags.end(), hint.tags.begin(), hint.tags.end());
        const auto word = std::find_if(hint.words.begin(), hint.words.end(),
                                       [&words](const QString &phrase) { return words.contains(phrase); });
        if (tag != tags.end())
            votes.push_back({index, tagStrength, u'[' + *tag + u']'});
        else if (word != hint.words.end())
            votes.push_back({index, wordStrength, word->trimmed()});
    }
    voteByPaths(example.files, votes);
    return votes;
}

void HintBook::voteByPaths(const QStringList &files, std::vector<HintVote> &votes) const
{
    QMap<int, HintVote> byClass;
    for (const QString &file : files) {
        HintVote longest;
        for (int index = 0; index < m_hints.size(); ++index) {
            for (const QString &prefix : m_hints[index].paths) {
                if (prefix.size() > longest.evidence.size() && file.startsWith(prefix))
                    longest = {index, 0, prefix};
            }
        }
        if (longest.evidence.isEmpty())
            continue;
        if (!byClass.contains(longest.classIndex))
            byClass.insert(longest.classIndex, longest);
        byClass[longest.classIndex].strength += pathStrength / static_cast<double>(files.size());
    }
    votes.insert(votes.end(), byClass.cbegin(), byClass.cend());
}

} // namespace prdesk
