#include "rules/review/remark.h"

#include "domain/tr.h"

#include <algorithm>

namespace prdesk {
namespace {

/// Past this length a comment is more than an acknowledgement or a call for review.
constexpr qsizetype longestFormula = 200;

bool hasSubstance(const QString &text)
{
    return std::any_of(text.begin(), text.end(),
                       [](QChar character) { return character.isLetterOrNumber() || character == u'¤'; });
}

bool hasQuestionMark(const QString &text)
{
    return text.contains(u'?') || text.contains(u'？');
}

QString without(QString text, std::initializer_list<const QRegularExpression *> phrases)
{
    for (const QRegularExpression *phrase : phrases)
        text.replace(*phrase, u" "_s);
    return text;
}

} // namespace

bool sameLogin(const QString &one, const QString &other)
{
    return one.compare(other, Qt::CaseInsensitive) == 0;
}

bool isBotNoise(const Comment &comment, const ReviewSettings &settings)
{
    return (comment.byBot || settings.bots.contains(comment.author, Qt::CaseInsensitive))
           && !settings.reviewerBots.contains(comment.author, Qt::CaseInsensitive);
}

std::optional<Remark> remarkOf(const Comment &comment, const ReviewSettings &settings)
{
    if (comment.pending || isBotNoise(comment, settings))
        return std::nullopt;
    Remark remark(comment, settings.phrases);
    return remark.isCommand() ? std::nullopt : std::optional(std::move(remark));
}

Remark::Remark(const Comment &comment, const ReviewPhrases &phrases)
    : m_comment(&comment), m_phrases(&phrases), m_words(ownWordsOf(comment.body))
{}

const QList<Remark::Clause> &Remark::clauses() const
{
    static const QRegularExpression sentences(uR"(((?:[^.!?。！？…\n]|\.(?=\w))+)([.!?。！？…]*))"_s);
    static const QRegularExpression trimmings(uR"(^[\s\-*•、]+|(?<=\w|[^\P{L}])[\s\p{So}\x{FE0F}]+$|\s+$)"_s);
    if (m_clauses)
        return *m_clauses;
    m_clauses.emplace();
    for (const QRegularExpressionMatch &sentence : sentences.globalMatch(m_words.text)) {
        const qsizetype before = m_clauses->size();
        for (QString text : sentence.captured(1).split(m_phrases->clauseBreaks)) {
            if (!text.remove(trimmings).isEmpty())
                m_clauses->append({text, text.contains(m_phrases->questions)});
        }
        // "Done, is it clearer now?" asks only in its last clause.
        if (m_clauses->size() > before && hasQuestionMark(sentence.captured(2)))
            m_clauses->last().question = true;
    }
    return *m_clauses;
}

bool Remark::hasQuestion() const
{
    return std::ranges::any_of(clauses(), &Clause::question);
}

bool Remark::affirms(const Clause &clause, const QRegularExpression &phrase) const
{
    // What follows the phrase is its object, and denies nothing: "Removed the branch that is not used".
    const QRegularExpressionMatch match = phrase.match(clause.text);
    return match.hasMatch() && !clause.text.left(match.capturedEnd()).contains(m_phrases->negations);
}

bool Remark::isCommand() const
{
    static const QRegularExpression commands(uR"(\A(?:/[a-z][\w-]*(?:[ \t][^\n]*)?(?:\n+|\z))++\z)"_s,
                                             QRegularExpression::CaseInsensitiveOption);
    return m_words.text.startsWith(u'/') && says(commands);
}

bool Remark::asks() const
{
    return m_words.hasSuggestion || std::ranges::any_of(clauses(), [this](const Clause &clause) {
               return clause.question || without(clause.text, {&m_phrases->pleasantries}).contains(m_phrases->requests);
           });
}

bool Remark::saysDone() const
{
    const auto claims = [this](const Clause &clause) {
        return !clause.question && affirms(clause, m_phrases->done) && !clause.text.contains(m_phrases->notDone);
    };
    return std::ranges::any_of(clauses(), claims) && !says(m_phrases->unfinished);
}

bool Remark::speaksOfLater(bool asQuestion) const
{
    return std::ranges::any_of(clauses(), [&](const Clause &clause) {
        if (clause.question != asQuestion || clause.text.contains(m_phrases->notLater))
            return false;
        return asQuestion ? clause.text.contains(m_phrases->later) : affirms(clause, m_phrases->later);
    });
}

bool Remark::defers() const
{
    return speaksOfLater(false);
}

bool Remark::proposesDeferring() const
{
    return speaksOfLater(true);
}

bool Remark::insists() const
{
    return std::ranges::any_of(clauses(),
                               [this](const Clause &clause) { return affirms(clause, m_phrases->insisting); });
}

bool Remark::isOnlyAgreement(const QString &text) const
{
    return !hasSubstance(without(text, {&m_phrases->retractions, &m_phrases->acknowledgements, &m_phrases->fillers}));
}

bool Remark::assents() const
{
    return !clauses().isEmpty() && isOnlyAgreement(clauses().first().text) && !hasQuestion() && !insists()
           && !says(m_phrases->reservations);
}

bool Remark::acknowledges() const
{
    return m_words.text.size() <= longestFormula && !m_words.hasSuggestion && !hasQuestionMark(m_words.text)
           && (says(m_phrases->acknowledgements) || says(m_phrases->retractions)) && isOnlyAgreement(m_words.text);
}

bool Remark::withdraws() const
{
    if (m_words.hasStruckText && !hasSubstance(m_words.text))
        return !m_words.hasSuggestion;
    if (m_words.hasStruckText && acknowledges())
        return true;
    // A retraction often gives its reason: "Never mind, the caller checks it."
    const auto retracts = [this](const Clause &clause) {
        return clause.text.contains(m_phrases->retractions) && isOnlyAgreement(clause.text);
    };
    return says(m_phrases->retractions) && std::ranges::any_of(clauses(), retracts) && !asks()
           && !says(m_phrases->reservations);
}

bool Remark::isOnlyCall(const QString &text) const
{
    return text.contains(m_phrases->reviewCalls)
           && !hasSubstance(without(text, {&m_phrases->reviewCalls, &m_phrases->callFillers, &m_phrases->fillers}));
}

bool Remark::callsForReview() const
{
    return isBareCall()
           || std::ranges::any_of(clauses(), [this](const Clause &clause) { return isOnlyCall(clause.text); });
}

bool Remark::isBareCall() const
{
    if (m_words.text.size() > longestFormula || m_words.hasAttachment || m_words.hasStruckText)
        return false;
    if (!hasSubstance(m_words.text))
        return !m_words.mentions.isEmpty() && m_words.quotes.isEmpty() && !says(m_phrases->acknowledgements);
    return isOnlyCall(m_words.text);
}

bool Remark::asksForHelp() const
{
    if (says(m_phrases->helpRequests))
        return !isBareCall();
    return says(m_phrases->ciTrouble) && (hasQuestion() || callsForReview()) && !saysDone();
}

} // namespace prdesk
