#include "rules/review/remark.h"

#include "domain/tr.h"

#include <algorithm>

namespace prdesk {
namespace {

bool hasQuestionMark(const QString &text)
{
    return text.contains(u'?') || text.contains(u'？');
}

} // namespace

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
        for (QString text : sentence.captured(1).split(phrases().clauseBreaks)) {
            if (!text.remove(trimmings).isEmpty())
                m_clauses->append({text, text.contains(phrases().questions)});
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
    return match.hasMatch() && !clause.text.left(match.capturedEnd()).contains(phrases().negations);
}

/// For a phrase that may be worded as a denial itself: "This does not compile".
bool Remark::names(const QString &clause, const QRegularExpression &phrase) const
{
    const QRegularExpressionMatch match = phrase.match(clause);
    return match.hasMatch() && !clause.left(match.capturedStart()).contains(phrases().negations);
}

bool Remark::namesInStatement(const QRegularExpression &phrase) const
{
    return std::ranges::any_of(clauses(),
                               [&](const Clause &clause) { return !clause.question && names(clause.text, phrase); });
}

bool Remark::states(const QRegularExpression &phrase) const
{
    return std::ranges::any_of(clauses(),
                               [&](const Clause &clause) { return !clause.question && affirms(clause, phrase); });
}

bool Remark::wantsChange() const
{
    if (m_wantsChange)
        return *m_wantsChange;
    const bool reassures = says(phrases().reassurances);
    const auto wants = [&](const Clause &clause) {
        const QString text = withoutPhrases(clause.text, {&phrases().pleasantries}).trimmed();
        return text.contains(phrases().requests)
               || (!reassures && (names(text, phrases().faults) || affirms({text}, phrases().insisting)));
    };
    m_wantsChange = m_words.hasSuggestion || std::ranges::any_of(clauses(), wants);
    return *m_wantsChange;
}

bool Remark::promises() const
{
    return namesInStatement(phrases().promises) && !says(phrases().refusals);
}

bool Remark::agreesWith(const Remark &point) const
{
    if (hasReservation() || says(phrases().refusals))
        return false;
    if (acknowledges() || namesInStatement(phrases().agreements))
        return true;
    // "Yes" may answer a question instead.
    return says(phrases().yeses)
           && (!point.hasQuestion()
               || (point.wantsChange() && isOnlyAgreement(withoutPhrases(m_words.text, {&phrases().yeses}))));
}

bool Remark::onlyReacts() const
{
    constexpr qsizetype longestReactionBytes = 50;
    return m_words.text.toUtf8().size() <= longestReactionBytes && !m_words.hasAttachment
           && !m_words.text.contains(u'¤') && !hasQuestion() && !hasReservation() && !callsForReview()
           && !says(phrases().reasons) && !says(phrases().refusals) && !says(phrases().negations);
}

bool Remark::asksToWait() const
{
    return says(phrases().holds) && std::ranges::any_of(clauses(), [this](const Clause &clause) {
               return !clause.question && clause.text.contains(phrases().holds);
           });
}

bool Remark::givesGoAhead() const
{
    return states(phrases().goAheads) && !asksToWait();
}

bool Remark::saysDone() const
{
    const auto claims = [this](const Clause &clause) {
        return !clause.question && affirms(clause, phrases().done) && !clause.text.contains(phrases().notDone);
    };
    return std::ranges::any_of(clauses(), claims) && !says(phrases().unfinished);
}

bool Remark::speaksOfLater(bool asQuestion) const
{
    return std::ranges::any_of(clauses(), [&](const Clause &clause) {
        return clause.question == asQuestion
               && (asQuestion ? clause.text.contains(phrases().later) : affirms(clause, phrases().later))
               && !clause.text.contains(phrases().notLater);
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
                               [this](const Clause &clause) { return affirms(clause, phrases().insisting); });
}

bool Remark::isOnlyAgreement(const QString &text) const
{
    return !hasSubstance(
        withoutPhrases(text, {&phrases().retractions, &phrases().acknowledgements, &phrases().fillers}));
}

bool Remark::assents() const
{
    return !clauses().isEmpty() && isOnlyAgreement(clauses().first().text) && !hasQuestion() && !insists()
           && !says(phrases().reservations);
}

bool Remark::acknowledges() const
{
    return m_words.text.size() <= longestFormula && !m_words.hasSuggestion && !hasQuestionMark(m_words.text)
           && (says(phrases().acknowledgements) || says(phrases().retractions)) && isOnlyAgreement(m_words.text);
}

bool Remark::onlyPraises() const
{
    const auto praises = [this](const Clause &clause) {
        return !clause.question
               && (isOnlyAgreement(clause.text) || isOnlyCall(clause.text)
                   || isOnlyAgreement(withoutPhrases(
                       clause.text, {&phrases().commitApprovals, &phrases().praise, &phrases().approvals})));
    };
    if (m_words.hasSuggestion || (m_words.hasAttachment && !hasSubstance(m_words.text)))
        return false;
    const auto pointsElsewhere = [&](const Clause &clause) {
        return praises(clause) || clause.text.contains(phrases().pointers);
    };
    if (m_words.text.size() <= longestFormula && states(phrases().pointers))
        return std::ranges::all_of(clauses(), pointsElsewhere);
    return acknowledges() || (std::ranges::all_of(clauses(), praises) && !wantsChange());
}

bool Remark::concedes() const
{
    return namesInStatement(phrases().concessions) && !hasReservation() && !demands();
}

bool Remark::informs() const
{
    // Anything shorter is a reaction, such as "Hmm" or "Not really".
    constexpr qsizetype shortestStatementBytes = 20;
    return m_words.text.toUtf8().size() >= shortestStatementBytes && !demands() && !hasReservation()
           && !clauses().isEmpty() && (givesBackground() || !clauses().first().text.contains(phrases().negations));
}

bool Remark::approvesCommit() const
{
    return says(phrases().commitApprovals) && states(phrases().commitApprovals) && !says(phrases().conditions);
}

bool Remark::approvesInWords() const
{
    return approvesCommit()
           || (says(phrases().approvals) && states(phrases().approvals) && !says(phrases().conditions)
               && !hasReservation() && !demands());
}

bool Remark::withdraws() const
{
    if (m_words.hasStruckText && !hasSubstance(m_words.text))
        return !m_words.hasSuggestion;
    if (m_words.hasStruckText && acknowledges())
        return true;
    // A retraction often gives its reason: "Never mind, the caller checks it."
    const auto retracts = [this](const Clause &clause) {
        return clause.text.contains(phrases().retractions) && isOnlyAgreement(clause.text);
    };
    return says(phrases().retractions) && std::ranges::any_of(clauses(), retracts) && !demands()
           && !says(phrases().reservations);
}

bool Remark::asksForHelp() const
{
    if (says(phrases().helpRequests))
        return !isBareCall();
    return says(phrases().ciTrouble) && (hasQuestion() || callsForReview()) && !saysDone();
}

} // namespace prdesk
