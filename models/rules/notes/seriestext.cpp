#include "rules/notes/seriestext.h"

#include "domain/tr.h"

#include <QMap>

#include <algorithm>
#include <functional>

namespace prdesk {
namespace {

using Pieces = QList<TitlePiece>;

/// What titles have before and after the part in which they differ.
struct TitleFrame
{
    Pieces front;
    Pieces back;
};

QString piecesKey(const Pieces &pieces)
{
    QString key;
    for (const TitlePiece &piece : pieces)
        key += piece.key + u' ';
    return key;
}

QString piecesText(const Pieces &pieces)
{
    QString text;
    for (const TitlePiece &piece : pieces)
        text += piece.spaced && !text.isEmpty() ? u' ' + piece.text : piece.text;
    return text;
}

QString withoutStops(QString text)
{
    const QStringView stops = u" .,:;-–—。，：；、";
    while (!text.isEmpty() && stops.contains(text.back()))
        text.chop(1);
    while (!text.isEmpty() && stops.sliced(2).contains(text.front())
           && (text.front() != u'-' || text.startsWith(u"- ")))
        text = text.sliced(1).trimmed();
    return text;
}

TitleFrame commonFrame(const QList<const TitleWords *> &titles)
{
    const Pieces &first = titles.first()->pieces;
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

/// The ends of a title, as far as they say only what all say.
TitleFrame sharedEnds(const Pieces &pieces, const QStringList &shared)
{
    const auto isShared = [&](const TitlePiece &piece) {
        return std::ranges::none_of(piece.text, [&](QChar c) { return c.isDigit() && piece.terms.isEmpty(); })
               && std::ranges::all_of(piece.terms, [&](const QString &term) { return shared.contains(term); });
    };
    const qsizetype front = std::ranges::find_if_not(pieces, isShared) - pieces.begin();
    const qsizetype back = std::find_if_not(pieces.rbegin(), pieces.rend() - front, isShared) - pieces.rbegin();
    return {pieces.first(front), pieces.last(back)};
}

/// The frame that most titles have, with those that have it.
std::pair<TitleFrame, QList<const TitleWords *>> usualFrame(const QList<const TitleWords *> &titles,
                                                            const QStringList &shared)
{
    QMap<QString, QList<const TitleWords *>> byFrame;
    for (const TitleWords *title : titles) {
        const TitleFrame frame = sharedEnds(title->pieces, shared);
        byFrame[piecesKey(frame.front) + u'\n' + piecesKey(frame.back)].append(title);
    }
    const QList<const TitleWords *> usual = *std::ranges::max_element(byFrame, {}, &QList<const TitleWords *>::size);
    return {sharedEnds(usual.first()->pieces, shared), usual};
}

/// Each once, and none that is only a number.
QStringList middlesOf(const QList<const TitleWords *> &titles, const TitleFrame &frame)
{
    QStringList middles;
    QSet<QString> seen;
    for (const TitleWords *title : titles) {
        const Pieces middle =
            title->pieces.mid(frame.front.size(), title->pieces.size() - frame.front.size() - frame.back.size());
        const auto saysSomething = [](const TitlePiece &piece) { return !piece.terms.isEmpty(); };
        if (const QString key = piecesKey(middle); !seen.contains(key) && std::ranges::any_of(middle, saysSomething)) {
            seen.insert(key);
            middles.append(withoutStops(piecesText(middle)));
        }
    }
    return middles;
}

/// The first title's tags, as far as all have them or say the same in other ways.
QString sharedTags(const QList<const TitleWords *> &titles, const QStringList &shared, const TitleReader &reader)
{
    QString tags;
    for (const QString &tag : titles.first()->tags) {
        const auto terms = reader.termsIn(tag);
        const auto isShared = [&](const auto &term) { return shared.contains(term.first); };
        const auto hasIt = [&](const TitleWords *title) { return title->tags.contains(tag, Qt::CaseInsensitive); };
        const auto hasNumber = std::ranges::any_of(tag, [](QChar character) { return character.isDigit(); });
        if (std::ranges::all_of(titles, hasIt)
            || (!hasNumber && !terms.isEmpty() && std::ranges::all_of(terms, isShared)))
            tags += u'[' + tag + u']';
    }
    return tags;
}

/// The words that all titles hold and `said` does not, as this title writes them; nothing if they are all vague.
QString unsaidSubject(const TitleWords &title, const QStringList &shared, const QString &said,
                      const TitleReader &reader)
{
    QSet<QString> told;
    for (const auto &[term, written] : reader.termsIn(said))
        told.insert(term);
    QString subject;
    bool telling = false;
    for (const auto &[term, written] : reader.termsIn(title.tags.join(u' ') + u' ' + piecesText(title.pieces))) {
        if (!shared.contains(term) || told.contains(term))
            continue;
        telling = telling || !reader.isVague(term);
        for (const auto &[part, spelling] : reader.termsIn(written))
            told.insert(part);
        // Pairs of Chinese characters overlap.
        const bool continues = isHan(written.front()) && subject.endsWith(written.front());
        subject += continues ? written.sliced(1) : u' ' + written;
    }
    return telling ? subject.trimmed() : QString();
}

bool isPhrase(const QString &middle)
{
    return middle.count(u' ') > 1 || middle.contains(u',');
}

QString listOfMiddles(const QStringList &middles, const TitleFrame &frame)
{
    const bool phrases = std::ranges::any_of(middles, isPhrase);
    if (!frame.front.isEmpty() && isHan(frame.front.last().text.front()))
        return middles.join(phrases ? u"；"_s : u"、"_s);
    return middles.join(phrases ? u"; "_s : u", "_s);
}

} // namespace

QString seriesText(const QList<const TitleWords *> &titles, const TitleReader &reader, const QString &more)
{
    constexpr qsizetype alwaysNamed = 4;
    constexpr qsizetype mostExamples = 4;
    constexpr qsizetype longestList = 110;
    QStringList shared = titles.first()->terms;
    for (const TitleWords *title : titles)
        shared = commonTerms(shared, title->terms);

    TitleFrame frame = commonFrame(titles);
    QStringList middles = middlesOf(titles, frame);
    if (frame.front.isEmpty() && std::ranges::any_of(middles, isPhrase)) {
        // Sentences that merely end alike read badly with one ending.
        frame.back.clear();
        middles = middlesOf(titles, frame);
    }
    const bool whole = middles.size() <= alwaysNamed || middles.join(u", ").size() <= longestList;
    QString list = listOfMiddles(middles, frame);
    if (!whole) {
        const auto [usual, fitting] = usualFrame(titles, shared);
        frame = usual;
        middles = middlesOf(fitting, frame);
        std::stable_partition(middles.begin(), middles.end(), std::not_fn(isPhrase));
        middles = middles.mid(0, mostExamples);
        while (middles.size() > 1 && middles.join(u", ").size() > longestList)
            middles.removeLast();
        list = listOfMiddles(middles, frame);
    }
    if (list.isEmpty()) {
        // "Enable the checks - Part 3" leaves "- Part" hanging.
        for (Pieces &last = frame.back.isEmpty() ? frame.front : frame.back;
             last.size() > 1 && last.last().terms.isEmpty();)
            last.removeLast();
    }

    QString front = piecesText(frame.front);
    if (!frame.front.isEmpty() && frame.front.first().terms.size() == 1 && reader.isVague(frame.front.first().key))
        front[0] = front[0].toUpper();
    const QString back = piecesText(frame.back);
    const QString tags = sharedTags(titles, shared, reader);
    const QString subject = whole && !(front + list + back).isEmpty()
                                ? QString()
                                : unsaidSubject(*titles.first(), shared, tags + u' ' + front + u' ' + back, reader);
    QString ending;
    if (!whole) {
        const QString rest = QString::number(titles.size() - middles.size());
        ending = middles.isEmpty()
                     ? u"(%1)"_s.arg(rest)
                     : QString(more).replace(u"{rest}"_s, rest).replace(u"{all}"_s, QString::number(titles.size()));
    }
    if (!whole && std::ranges::any_of(middles, isPhrase) && back.isEmpty())
        list += u';';
    QStringList parts{tags, subject.isEmpty() ? subject : subject + u':', front, list, ending, back};
    parts.removeAll(QString());
    return withoutStops(parts.join(u' '));
}

} // namespace prdesk
