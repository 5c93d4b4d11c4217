#include "rules/notes/seriestext.h"

#include "domain/profile/notessettings.h"
#include "domain/tr.h"
#include "rules/notes/titleframes.h"
#include "rules/notes/titles.h"

#include <QMap>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <tuple>

namespace prdesk {
namespace {

using Titles = QList<const TitleWords *>;

constexpr qsizetype mostExamples = 4;
constexpr qsizetype mostClauses = 6;
constexpr qsizetype longestList = 110;
constexpr qsizetype longestClauses = 200;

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
        for (const auto way : {&SeriesWriter::wholeList, &SeriesWriter::eachSentence, &SeriesWriter::shortenedList,
                               &SeriesWriter::usualList}) {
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
        const QString text = frame.around(wholeListOf(names));
        return scopedSentence(scopesBesides(text, false), text);
    }

    /// "Add a cache and a lock; fix its size"
    QString eachSentence() const
    {
        if (m_distinct.size() > 2 * mostExamples)
            return {};
        Titles said = m_distinct;
        said.removeIf([&](const TitleWords *title) {
            return std::ranges::any_of(m_distinct, [&](const TitleWords *other) {
                return other != title && piecesKey(other->pieces).startsWith(piecesKey(title->pieces));
            });
        });
        const QString text = clausesOf(said, true);
        if (said.size() > mostNamed && (said.size() > mostClauses || text.size() > longestClauses))
            return {};
        return scopedSentence(scopesBesides(text, false), text);
    }

    /// Sentences with one verb share it, unless they hold lists or verbs of their own.
    QString clausesOf(Titles titles, bool opensLine) const
    {
        static const QRegularExpression compound(uR"([,;:，、&+]|\band\b)"_s);
        const auto verbOf = [&](const TitleWords *title) {
            const TitlePieces &pieces = title->pieces;
            const bool simple = !isChinese() && pieces.size() > 1 && !title->sentence.contains(compound)
                                && m_reader.isVerb(pieces[0].text) && !m_reader.isVerb(pieces[1].text)
                                && pieces[1].text != u"for" && pieces[1].text != u"to";
            return simple ? pieces[0].key : QString();
        };
        QStringList clauses;
        while (!titles.isEmpty()) {
            const TitleWords *first = titles.takeFirst();
            Titles alike{first};
            const QString verb = verbOf(first);
            std::ranges::copy_if(titles, std::back_inserter(alike),
                                 [&](const TitleWords *other) { return !verb.isEmpty() && verbOf(other) == verb; });
            titles.removeIf([&](const TitleWords *other) { return alike.contains(other); });
            QString &clause = clauses.emplace_back(alike.size() == 1 ? first->sentence : phraseListOf(alike));
            if ((clauses.size() > 1 || !opensLine) && m_reader.isVerb(first->pieces.first().text))
                clause[0] = clause[0].toLower();
        }
        return clauses.join(semicolon());
    }

    /// Of titles that open with one verb.
    QString phraseListOf(const Titles &titles) const
    {
        TitleFrame frame = commonFrame(titles);
        const auto isCutShort = [&](const TitleWords *title) {
            const TitlePieces own = frame.within(*title);
            return own.isEmpty() || m_reader.isFiller(own.last().text);
        };
        if (std::ranges::any_of(titles, isCutShort))
            frame = {frame.front.first(1), {}};
        QStringList phrases;
        bool nested = false;
        for (const TitleWords *title : titles) {
            const TitlePieces own = frame.within(*title);
            phrases.append(piecesText(own));
            nested = nested || std::ranges::any_of(own, [&](auto &piece) { return m_reader.isFiller(piece.text); });
        }
        phrases.removeDuplicates();
        // Without the comma, "the size of A and B" would read as one thing.
        if (nested && phrases.size() > 1)
            phrases[phrases.size() - 2] += u',';
        return frame.around(wholeListOf(phrases));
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
        const QString text = listIn(sharedEnds(usual.first()->pieces), usual, m_titles.size());
        return scopedSentence(scopesBesides(text, true), text);
    }

    /// "Add flip, tile and roll converter; 7 related changes", for the form that the most titles have.
    QString usualList() const
    {
        constexpr qsizetype mostTried = 16;
        TitleFrame frame;
        Titles usual;
        const Titles tried = m_distinct.mid(0, mostTried);
        for (qsizetype one = 0; one < tried.size(); ++one) {
            for (const TitleWords *other : tried.sliced(one + 1)) {
                const TitleFrame pair = commonFrame({tried[one], other});
                // A verb alone would make a list of anything.
                if (pair.front.isEmpty() || pair.front.size() + pair.back.size() < 2)
                    continue;
                Titles fitting = m_titles;
                fitting.removeIf([&](const TitleWords *title) { return namesIn(*title, pair).isEmpty(); });
                if (fitting.size() > usual.size())
                    std::tie(frame, usual) = std::pair(pair, fitting);
            }
        }
        if (usual.size() < 2 || 3 * usual.size() < m_titles.size())
            return {};
        Titles rest = m_titles;
        rest.removeIf([&](const TitleWords *title) { return usual.contains(title) || title->pieces.isEmpty(); });
        QString text = listIn(frame, usual, usual.size());
        if (rest.size() >= mostNamed)
            text +=
                semicolon() + fillIn(m_words->related, {{u"rest"_s, QString::number(m_titles.size() - usual.size())}});
        else if (!rest.isEmpty())
            text += semicolon() + clausesOf(rest, false);
        return scopedSentence(scopesBesides(text, true), text);
    }

    /// Names the first few of titles that fit a frame, and counts the others of so many in all.
    QString listIn(const TitleFrame &frame, const Titles &titles, qsizetype all) const
    {
        QStringList names;
        qsizetype named = 0;
        // "And 1 more" is no shorter than its name.
        while (named < titles.size()
               && (named + 1 == all || (named < mostExamples && listOf(names).size() < longestList / 2)))
            names += namesIn(*titles[named++], frame);
        names.removeDuplicates();
        if (named == all)
            return frame.around(wholeListOf(names));
        return frame.around(
            listOf(names) + u' '
            + fillIn(m_words->more, {{u"rest"_s, QString::number(all - named)}, {u"all"_s, QString::number(all)}}));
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
        // A count needs some subject, if only the heading's.
        const QStringList scopes = scopesBesides({}, true);
        return scopedSentence(scopes.isEmpty() ? QStringList{m_titles.first()->heading} : scopes,
                              fillIn(m_words->several, {{u"all"_s, QString::number(m_titles.size())},
                                                        {u"list"_s, pairOf(best[0], best[1])}}));
    }

    /// The ends of a title, as far as they say only what all say.
    TitleFrame sharedEnds(const TitlePieces &pieces) const
    {
        const auto shared = [this](const TitlePiece &piece) { return isShared(piece); };
        const qsizetype front = std::ranges::find_if_not(pieces, shared) - pieces.begin();
        const qsizetype back = std::find_if_not(pieces.rbegin(), pieces.rend() - front, shared) - pieces.rbegin();
        return {pieces.first(front), pieces.last(back)};
    }

    QStringList namesIn(const TitleWords &title, const TitleFrame &frame) const
    {
        return prdesk::namesIn(title, frame, m_reader);
    }
    QString listOf(const QStringList &names) const { return names.join(isChinese() ? u"、"_s : u", "_s); }
    QString wholeListOf(const QStringList &names) const
    {
        return names.size() == 1 ? names.first() : pairOf(listOf(names.first(names.size() - 1)), names.last());
    }
    QString semicolon() const { return isChinese() ? u"；"_s : u"; "_s; }
    QString pairOf(const QString &list, const QString &last) const
    {
        return fillIn(m_words->pair, {{u"list"_s, list}, {u"last"_s, last}});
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
