#include "rules/notes/titlewords.h"

#include "domain/profile/notessettings.h"
#include "domain/tr.h"
#include "rules/notes/reverts.h"
#include "rules/template/bodytext.h"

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

} // namespace

TitleReader::TitleReader(const NotesSettings &settings) : m_settings(settings), m_writer(settings)
{
    for (const QString &word : settings.fillerWords)
        m_filler.insert(stemOf(word));
    for (const QString &word : settings.vagueWords)
        m_vague.insert(stemOf(word));
}

bool TitleReader::isFiller(const QString &word) const
{
    return m_filler.contains(stemOf(word));
}

QStringList TitleReader::termsIn(const QString &text) const
{
    QStringList terms;
    const auto add = [&](QStringView word) {
        const auto isDigit = [](QChar character) { return character.isDigit(); };
        if (const QString stem = stemOf(word);
            stem.size() > 1 && !std::ranges::all_of(word, isDigit) && !m_filler.contains(stem))
            terms.append(stem);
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
    // Code has no endings: "i0e" is not "i0".
    const bool isWord = std::ranges::all_of(word, [](QChar character) { return character.isLetter(); });
    return {text, isWord ? stemOf(word) : word.toString().toLower(), spaced, termsIn(text)};
}

TitleWords TitleReader::read(const QString &title, const QString &heading) const
{
    constexpr qsizetype longestTitle = 400;
    const TaggedTitle tagged = m_writer.write(title.left(longestTitle));
    TitleWords words{
        .heading = heading, .tags = tagged.tags, .sentence = tagged.rest, .reverts = readsAsRevert(title, m_settings)};
    for (const QString &chunk : tagged.rest.split(u' ', Qt::SkipEmptyParts)) {
        for (qsizetype start = 0, end = 1; end <= chunk.size(); ++end) {
            if (end == chunk.size() || isHan(chunk[end]) != isHan(chunk[start])) {
                words.pieces.append(pieceOf(chunk.sliced(start, end - start), start == 0));
                start = end;
            }
        }
    }
    for (const TitlePiece &piece : std::as_const(words.pieces))
        words.terms += piece.terms;
    words.vague = std::ranges::all_of(words.terms, [this](const QString &term) { return isVague(term); });
    words.tags.removeIf([&](const QString &tag) { return lettersOf(tag) == lettersOf(heading); });
    words.terms += termsIn(tagged.tags.join(u' '));
    words.terms.sort();
    words.terms.erase(std::unique(words.terms.begin(), words.terms.end()), words.terms.end());
    return words;
}

QString TitleWords::line() const
{
    QStringList unsaid = tags;
    unsaid.removeIf([this](const QString &tag) { return std::ranges::count(pieces, tag, &TitlePiece::text) > 0; });
    return scopedSentence(unsaid, sentence);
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
