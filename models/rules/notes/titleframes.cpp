#include "rules/notes/titleframes.h"

#include "domain/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace prdesk {

TitlePieces TitleFrame::within(const TitleWords &title) const
{
    const auto isSame = [](const TitlePiece &one, const TitlePiece &other) { return one.key == other.key; };
    const TitlePieces &pieces = title.pieces;
    const qsizetype length = pieces.size() - front.size() - back.size();
    const bool fits = length > 0 && std::equal(front.begin(), front.end(), pieces.begin(), isSame)
                      && std::equal(back.rbegin(), back.rend(), pieces.rbegin(), isSame);
    return fits ? pieces.sliced(front.size(), length) : TitlePieces();
}

QString TitleFrame::around(const QString &list) const
{
    return (piecesText(front) + u' ' + list + u' ' + piecesText(back)).simplified();
}

QString piecesKey(const TitlePieces &pieces)
{
    QString key;
    for (const TitlePiece &piece : pieces)
        key += piece.key + u' ';
    return key;
}

QString piecesText(const TitlePieces &pieces)
{
    QString text;
    for (const TitlePiece &piece : pieces)
        text += piece.spaced && !text.isEmpty() ? u' ' + piece.text : piece.text;
    return text;
}

TitleFrame commonFrame(const QList<const TitleWords *> &titles)
{
    const TitlePieces &first = titles.first()->pieces;
    qsizetype front = first.size();
    qsizetype shortest = first.size();
    for (const TitleWords *title : titles) {
        const auto ends = std::ranges::mismatch(first, title->pieces, {}, &TitlePiece::key, &TitlePiece::key);
        front = std::min<qsizetype>(front, ends.in1 - first.begin());
        shortest = std::min(shortest, title->pieces.size());
    }
    qsizetype back = 0;
    const auto endsAlike = [&](const TitleWords *title) {
        return title->pieces[title->pieces.size() - 1 - back].key == first[first.size() - 1 - back].key;
    };
    while (front + back < shortest && std::ranges::all_of(titles, endsAlike))
        ++back;
    return {first.first(front), first.last(back)};
}

QStringList namesIn(const TitleWords &title, const TitleFrame &frame, const TitleReader &reader)
{
    static const QRegularExpression separator(uR"(\s*(?:[,，、&]|\band\b)\s*)"_s);
    const TitlePieces middle = frame.within(title);
    const auto isChineseVerb = [&](const TitlePiece &piece) {
        return isHan(piece.text[0]) && reader.isVague(piece.text);
    };
    const auto isName = [&](const QString &name) {
        const QStringList words = name.split(u' ');
        const auto letters = std::ranges::count_if(name, [](QChar c) { return c.isLetter(); });
        return words.size() <= 2 && letters > 0 && name.count(u'(') == name.count(u')')
               && std::ranges::count_if(name, isHan) <= 4 && std::ranges::none_of(words, [&](const QString &word) {
                      const bool verb = reader.isVerb(word) || (word.endsWith(u's') && reader.isVerb(word.chopped(1)));
                      return reader.isFiller(word) || (words.size() > 1 && verb);
                  });
    };
    const QStringList names = piecesText(middle).split(separator, Qt::SkipEmptyParts);
    return std::ranges::all_of(names, isName) && std::ranges::none_of(middle, isChineseVerb) ? names : QStringList();
}

} // namespace prdesk
