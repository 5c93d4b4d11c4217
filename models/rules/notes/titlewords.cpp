#include "rules/notes/titlewords.h"

#include "domain/profile/notessettings.h"
#include "domain/tr.h"
#include "rules/notes/titles.h"

#include <algorithm>
#include <iterator>

namespace prdesk {
namespace {

QString stemOf(QStringView word)
{
    QString stem = word.toString().toLower();
    if (stem.size() > 5 && stem.endsWith(u"ing"))
        stem.chop(3);
    else if (stem.size() > 4 && (stem.endsWith(u"ed") || stem.endsWith(u"es")))
        stem.chop(2);
    else if (stem.size() > 2 && stem.endsWith(u's') && !stem.endsWith(u"ss"))
        stem.chop(1);
    if (stem.size() > 3 && stem.endsWith(u'e'))
        stem.chop(1);
    return stem;
}

bool isWordLetter(QChar character)
{
    return character.isLetterOrNumber() && !isHan(character);
}

/// "InferShape" is also "Infer" and "Shape", so that it meets "infer shape".
QList<QStringView> withCamelParts(QStringView word)
{
    QList<QStringView> parts{word};
    qsizetype start = 0;
    for (qsizetype index = 1; index < word.size(); ++index) {
        if (word[index].isUpper() && word[index - 1].isLower()) {
            parts.append(word.sliced(start, index - start));
            start = index;
        }
    }
    if (start > 0)
        parts.append(word.sliced(start));
    return parts;
}

/// Whether one word could be a slip for the other: they differ in one or two neighbouring letters.
bool isSlipFor(QStringView one, QStringView other)
{
    const qsizetype longest = std::max(one.size(), other.size());
    if (one == other || std::min(one.size(), other.size()) < 4)
        return false;
    while (!one.isEmpty() && !other.isEmpty() && one.front() == other.front()) {
        one = one.sliced(1);
        other = other.sliced(1);
    }
    while (!one.isEmpty() && !other.isEmpty() && one.back() == other.back()) {
        one.chop(1);
        other.chop(1);
    }
    const auto isLetters = [](QStringView part) {
        return std::ranges::all_of(part, [](QChar c) { return c.isLetter(); });
    };
    const bool swapped = one.size() == 2 && other.size() == 2 && one[0] == other[1] && one[1] == other[0];
    return isLetters(one) && isLetters(other)
           && (swapped || std::max(one.size(), other.size()) <= (longest < 8 ? 1 : 2));
}

} // namespace

TitleReader::TitleReader(const NotesSettings &settings)
{
    for (const QString &word : settings.fillerWords)
        m_filler.insert(stemOf(word));
    for (const QString &word : settings.vagueWords)
        m_vague.insert(stemOf(word));
}

QList<std::pair<QString, QString>> TitleReader::termsIn(const QString &text) const
{
    QList<std::pair<QString, QString>> terms;
    const auto add = [&](QStringView word) {
        const auto isDigit = [](QChar character) { return character.isDigit(); };
        if (const QString stem = stemOf(word);
            stem.size() > 1 && !std::ranges::all_of(word, isDigit) && !m_filler.contains(stem))
            terms.emplace_back(stem, word.toString());
    };
    for (qsizetype start = 0; start < text.size();) {
        qsizetype end = start;
        while (end < text.size() && isWordLetter(text[end]))
            ++end;
        if (end > start) {
            for (const QStringView part : withCamelParts(QStringView(text).sliced(start, end - start)))
                add(part);
        } else if (start + 1 < text.size() && isHan(text[start]) && isHan(text[start + 1])) {
            add(QStringView(text).sliced(start, 2));
        }
        start = std::max(end, start + 1);
    }
    return terms;
}

TitlePiece TitleReader::pieceOf(const QString &text, bool spaced) const
{
    QStringView word = text;
    while (word.size() > 1 && QStringView(u".,:;").contains(word.back()))
        word.chop(1);
    TitlePiece piece{text, stemOf(word), spaced, {}};
    for (const auto &[term, written] : termsIn(text))
        piece.terms.append(term);
    return piece;
}

TitleWords TitleReader::read(const QString &title) const
{
    constexpr qsizetype longestTitle = 400;
    const TaggedTitle tagged = splitTags(title.left(longestTitle));
    TitleWords words{tagged.tags, {}, {}};
    for (const QString &chunk : tagged.rest.simplified().split(u' ', Qt::SkipEmptyParts)) {
        for (qsizetype start = 0, end = 1; end <= chunk.size(); ++end) {
            if (end == chunk.size() || isHan(chunk[end]) != isHan(chunk[start])) {
                words.pieces.append(pieceOf(chunk.sliced(start, end - start), start == 0));
                start = end;
            }
        }
    }
    // "Fix lenght length" is about a typo, though it does not say so.
    QList<TitlePiece> &pieces = words.pieces;
    if (pieces.size() > 2 && pieces[0].key == u"fix"
        && isSlipFor(pieces[1].text.toLower(), pieces[2].text.toLower().remove(u',')))
        pieces.insert(1, pieceOf(u"typos:"_s, true));

    for (const auto &[term, written] : termsIn(tagged.tags.join(u' ')))
        words.terms.append(term);
    for (const TitlePiece &piece : std::as_const(pieces))
        words.terms += piece.terms;
    words.terms.sort();
    words.terms.erase(std::unique(words.terms.begin(), words.terms.end()), words.terms.end());
    return words;
}

QStringList commonTerms(const QStringList &one, const QStringList &other)
{
    QStringList common;
    std::ranges::set_intersection(one, other, std::back_inserter(common));
    return common;
}

bool isHan(QChar character)
{
    return character.unicode() >= 0x2e80 && character.script() == QChar::Script_Han;
}

} // namespace prdesk
