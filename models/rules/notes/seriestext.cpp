#include "rules/notes/seriestext.h"

#include "domain/profile/notessettings.h"
#include "domain/tr.h"
#include "rules/notes/titles.h"

#include <QMap>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace prdesk {
namespace {

using Pieces = QList<TitlePiece>;
using Titles = QList<const TitleWords *>;

constexpr qsizetype mostExamples = 4;
constexpr qsizetype longestList = 110;
constexpr qsizetype longestClauses = 200;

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

TitleFrame commonFrame(const Titles &titles)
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

class SeriesWriter
{
public:
    SeriesWriter(const Titles &titles, const TitleReader &reader)
        : m_titles(titles), m_reader(reader), m_shared(titles.first()->terms)
    {
        QSet<QString> said;
        qsizetype chinese = 0;
        for (const TitleWords *title : titles) {
            m_shared = commonTerms(m_shared, title->terms);
            chinese += std::ranges::any_of(title->sentence, isHan) ? 1 : 0;
            if (const QString key = piecesKey(title->pieces); !key.isEmpty() && !said.contains(key)) {
                said.insert(key);
                m_distinct.append(title);
            }
        }
        m_words = 2 * chinese > titles.size() ? &reader.settings().chinese : &reader.settings().english;
    }

    QString write() const
    {
        for (const auto way : {&SeriesWriter::wholeList, &SeriesWriter::eachSentence, &SeriesWriter::shortenedList}) {
            if (const QString text = (this->*way)(); !text.isEmpty())
                return text;
        }
        return countWithExamples();
    }

private:
    bool isChinese() const { return m_words == &m_reader.settings().chinese; }
    bool isShared(const QString &term) const { return m_shared.contains(term); }
    bool isShared(const TitlePiece &piece) const
    {
        return piece.terms.isEmpty() ? std::ranges::none_of(piece.text, [](QChar c) { return c.isDigit(); })
                                     : std::ranges::all_of(piece.terms, [&](auto &term) { return isShared(term); });
    }

    /// "Migrate gather, tile and flip to PIR"
    QString wholeList() const
    {
        if (m_distinct.size() < 2)
            return {};
        const TitleFrame frame = commonFrame(m_distinct);
        QStringList names;
        for (const TitleWords *title : m_distinct) {
            const QStringList own = namesIn(*title, frame);
            if (own.isEmpty())
                return {};
            names += own;
        }
        names.removeDuplicates();
        if (frame.front.isEmpty() || (m_distinct.size() > mostExamples && listOf(names).size() > longestList))
            return {};
        const QString last = names.takeLast();
        const QString text = framed(frame, names.isEmpty() ? last : pairOf(listOf(names), last));
        return scopedSentence(scopesBesides(text, false), text);
    }

    /// "Add a cache; fix its size"
    QString eachSentence() const
    {
        if (m_distinct.size() > 2 * mostExamples)
            return {};
        QStringList clauses;
        for (const TitleWords *title : m_distinct) {
            const auto saysItAndMore = [&](const TitleWords *other) {
                return other != title && piecesKey(other->pieces).startsWith(piecesKey(title->pieces));
            };
            if (std::ranges::any_of(m_distinct, saysItAndMore))
                continue;
            QString &clause = clauses.emplace_back(title->sentence);
            if (clauses.size() > 1 && m_reader.isVerb(title->pieces.first().text))
                clause[0] = clause[0].toLower();
        }
        const QString text = clauses.join(isChinese() ? u"；"_s : u"; "_s);
        if (clauses.size() > mostNamed && (clauses.size() > mostExamples || text.size() > longestClauses))
            return {};
        return scopedSentence(scopesBesides(text, false), text);
    }

    /// "Migrate gather, tile and 37 more to PIR", if most titles have that form and all have its words.
    QString shortenedList() const
    {
        QMap<QString, Titles> byFrame;
        for (const TitleWords *title : m_distinct) {
            const TitleFrame frame = sharedEnds(title->pieces);
            if (!frame.front.isEmpty() && !namesIn(*title, frame).isEmpty())
                byFrame[piecesKey(frame.front) + u'\n' + piecesKey(frame.back)].append(title);
        }
        const Titles usual = byFrame.isEmpty() ? Titles() : *std::ranges::max_element(byFrame, {}, &Titles::size);
        if (usual.size() < 2 || 3 * usual.size() < m_distinct.size())
            return {};
        const TitleFrame frame = sharedEnds(usual.first()->pieces);
        QStringList names;
        qsizetype named = 0;
        for (; named < std::min({usual.size(), mostExamples, m_titles.size() - 1})
               && listOf(names).size() < longestList / 2;
             ++named)
            names += namesIn(*usual[named], frame);
        names.removeDuplicates();
        const QString more = fillIn(m_words->more, {{u"rest"_s, QString::number(m_titles.size() - named)},
                                                    {u"all"_s, QString::number(m_titles.size())}});
        const QString text = framed(frame, listOf(names) + u' ' + more);
        return scopedSentence(scopesBesides(text, true), text);
    }

    /// "PIR, oneDNN: 12 changes, such as “A” and “B”"
    QString countWithExamples() const
    {
        QHash<QString, int> holders;
        for (const TitleWords *title : m_titles) {
            for (const QString &term : title->terms)
                ++holders[term];
        }
        // Whole sentences first, and of those the ones whose words are the most usual in the series.
        QMultiMap<double, QString> examples;
        for (const TitleWords *title : m_distinct) {
            double sum = 0;
            for (const QString &term : title->terms)
                sum += holders[term];
            const bool whole = !title->vague && m_reader.isVerb(title->pieces.first().text);
            examples.insert(-sum / std::sqrt(title->terms.size() + 1) * (whole ? 2 : 1), u'“' + title->sentence + u'”');
        }
        const QStringList best = examples.values();
        if (best.size() < 2)
            return m_titles.first()->line();
        return scopedSentence(scopesBesides({}, true),
                              fillIn(m_words->several, {{u"all"_s, QString::number(m_titles.size())},
                                                        {u"list"_s, pairOf(best[0], best[1])}}));
    }

    /// The ends of a title, as far as they say only what all say.
    TitleFrame sharedEnds(const Pieces &pieces) const
    {
        const auto shared = [this](const TitlePiece &piece) { return isShared(piece); };
        const qsizetype front = std::ranges::find_if_not(pieces, shared) - pieces.begin();
        const qsizetype back = std::find_if_not(pieces.rbegin(), pieces.rend() - front, shared) - pieces.rbegin();
        return {pieces.first(front), pieces.last(back)};
    }

    /// What a title has within the frame, if that is a name or a list of names; a phrase would read badly in a list.
    QStringList namesIn(const TitleWords &title, const TitleFrame &frame) const
    {
        static const QRegularExpression separator(uR"(\s*(?:[,，、&]|\band\b)\s*)"_s);
        const Pieces middle =
            title.pieces.mid(frame.front.size(), title.pieces.size() - frame.front.size() - frame.back.size());
        const QStringList names = piecesText(middle).split(separator, Qt::SkipEmptyParts);
        const auto isName = [&](const QString &name) {
            const QStringList words = name.split(u' ');
            const auto letters = std::ranges::count_if(name, [](QChar c) { return c.isLetter(); });
            return words.size() <= 2 && letters > 0 && std::ranges::count_if(name, isHan) <= 4
                   && std::ranges::none_of(words, [&](const QString &word) {
                          return m_reader.isFiller(word) || (words.size() > 1 && m_reader.isVerb(word));
                      });
        };
        return std::ranges::all_of(names, isName) ? names : QStringList();
    }

    QString listOf(const QStringList &names) const { return names.join(isChinese() ? u"、"_s : u", "_s); }
    QString pairOf(const QString &list, const QString &last) const
    {
        return fillIn(m_words->pair, {{u"list"_s, list}, {u"last"_s, last}});
    }
    static QString framed(const TitleFrame &frame, const QString &list)
    {
        return (piecesText(frame.front) + u' ' + list + u' ' + piecesText(frame.back)).simplified();
    }

    /// The tags that hold for all titles, and if asked for, the other words that all have, where `said` lacks them.
    QStringList scopesBesides(const QString &said, bool withSubject) const
    {
        const TitleWords &first = *m_titles.first();
        QStringList told = m_reader.termsIn(said + u' ' + first.heading);
        const auto adds = [&](const QString &text) {
            const QStringList terms = m_reader.termsIn(text);
            const auto isNews = [&](const QString &term) { return !told.contains(term) && !m_reader.isVague(term); };
            if (!std::ranges::all_of(terms, [&](const QString &term) { return isShared(term); })
                || std::ranges::none_of(terms, isNews))
                return false;
            told += terms;
            return true;
        };
        QStringList scopes = first.tags;
        scopes.removeIf([&](const QString &tag) { return !adds(tag); });
        static const QRegularExpression word(uR"([A-Za-z][\w.]*\w|\p{Han}+)"_s);
        QStringList subject;
        for (const auto &match :
             word.globalMatch(withSubject ? first.tags.join(u' ') + u' ' + first.sentence : u""_s)) {
            for (const QString &part : QStringList{match.captured()} + match.captured().split(u'_')) {
                if (adds(part))
                    subject.append(part);
            }
        }
        if (!subject.isEmpty())
            scopes.append(subject.join(u' '));
        return scopes;
    }

    const Titles &m_titles;
    const TitleReader &m_reader;
    Titles m_distinct;
    QStringList m_shared;
    const NotesHeadings *m_words = nullptr;
};

} // namespace

QString seriesText(const QList<const TitleWords *> &titles, const TitleReader &reader)
{
    return SeriesWriter(titles, reader).write();
}

} // namespace prdesk
