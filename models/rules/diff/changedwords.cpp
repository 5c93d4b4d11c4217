#include "rules/diff/changedwords.h"

#include <dtl/dtl.hpp>

#include <algorithm>
#include <vector>

namespace prdesk {
namespace {

/// Comparing takes time by the square of this, and is done while painting.
constexpr size_t mostComparedWords = 300;

bool joinsWord(QChar character)
{
    return character == u'_' || (character.isLetterOrNumber() && character.script() != QChar::Script_Han);
}

std::vector<QStringView> wordsOfCode(QStringView line)
{
    std::vector<QStringView> words;
    for (qsizetype start = 0, end = 1; start < line.size(); start = end++) {
        while (end < line.size() && (line[end].isLowSurrogate() || (joinsWord(line[start]) && joinsWord(line[end]))))
            ++end;
        words.push_back(line.sliced(start, end - start));
    }
    return words;
}

/// Changes with only blanks between them read as one.
void addChangedWord(QList<LinePart> &spans, QStringView line, QStringView word)
{
    const qsizetype start = word.data() - line.data();
    const qsizetype lastEnd = spans.isEmpty() ? 0 : spans.last().start + spans.last().length;
    if (!spans.isEmpty() && line.sliced(lastEnd, start - lastEnd).trimmed().isEmpty())
        spans.last().length = start + word.size() - spans.last().start;
    else
        spans.append({start, word.size()});
}

} // namespace

ChangedWords changedWords(QStringView before, QStringView after)
{
    const std::vector<QStringView> oldWords = wordsOfCode(before);
    const std::vector<QStringView> newWords = wordsOfCode(after);
    if (std::max(oldWords.size(), newWords.size()) > mostComparedWords)
        return {};
    dtl::Diff<QStringView> diff(oldWords, newWords);
    diff.compose();
    ChangedWords changed;
    qsizetype kept = 0;
    for (const auto &[word, edit] : diff.getSes().getSequence()) {
        if (edit.type == dtl::SES_DELETE)
            addChangedWord(changed.removed, before, word);
        else if (edit.type == dtl::SES_ADD)
            addChangedWord(changed.added, after, word);
        else
            kept += word.trimmed().size();
    }
    return 4 * kept >= std::max(before.trimmed().size(), after.trimmed().size()) ? changed : ChangedWords();
}

} // namespace prdesk
