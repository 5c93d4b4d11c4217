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
    return isSamePerson(one, other);
}

bool isListedBot(const QString &login, const ReviewSettings &settings)
{
    return settings.bots.contains(login, Qt::CaseInsensitive)
           || settings.reviewerBots.contains(login, Qt::CaseInsensitive);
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
    OwnWords &words = remark.m_words;
    const bool namesBot = words.places.removeIf([&settings](const OwnWords::Mention &mention) {
        return isListedBot(mention.name, settings);
    }) > 0;
    const bool ordersBot = namesBot && words.places.isEmpty() && comment.body.startsWith(u'@')
                           && !words.text.contains(u'\n') && isBotNoise({.author = words.mentions.first()}, settings);
    return ordersBot || remark.isCommand() ? std::nullopt : std::optional(std::move(remark));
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

bool Remark::states(const QRegularExpression &phrase) const
{
    return std::ranges::any_of(clauses(),
                               [&](const Clause &clause) { return !clause.question && affirms(clause, phrase); });
}

bool Remark::speaksTo(const OwnWords::Mention &mention) const
{
    constexpr qsizetype reach = 40;
    const qsizetype start = std::max<qsizetype>(0, mention.at - reach);
    const QString around = m_words.text.mid(start, mention.at - start) + u'@' + m_words.text.mid(mention.at, reach);
    return !isBy(mention.name) && !isDeletedAccount(mention.name) && !around.contains(phrases().references);
}

QStringList Remark::addressees() const
{
    QStringList names;
    for (const OwnWords::Mention &mention : m_words.places) {
        if (!names.contains(mention.name, Qt::CaseInsensitive) && speaksTo(mention))
            names << mention.name;
    }
    return names;
}

Remark Remark::preamble() const
{
    static const QRegularExpression sentenceEnd(uR"([.!?](?=\s)|[。！？\n])"_s);
    const auto first = std::ranges::find_if(m_words.places, [this](const auto &mention) { return speaksTo(mention); });
    QString text = m_words.text.left(first == m_words.places.end() ? m_words.text.size() : first->at);
    // Names that trail a text, as in "Is this safe? @b", take its last sentence.
    if (!hasSubstance(m_words.text.sliced(text.size())))
        text = text.trimmed().left(text.trimmed().size() - 1);
    Remark part = *this;
    part.m_words = {.text = text.left(text.lastIndexOf(sentenceEnd) + 1)};
    part.m_clauses.reset();
    part.m_wantsChange.reset();
    return part;
}

bool Remark::isCommand() const
{
    static const QRegularExpression commands(uR"(\A(?:/[a-z][\w-]*(?:[ \t][^\n]*)?(?:\n+|\z))++\z)"_s,
                                             QRegularExpression::CaseInsensitiveOption);
    return m_words.text.startsWith(u'/') && says(commands);
}

bool Remark::wantsChange() const
{
    if (m_wantsChange)
        return *m_wantsChange;
    const bool reassures = says(phrases().reassurances);
    const auto wants = [&](const Clause &clause) {
        const QString text = without(clause.text, {&phrases().pleasantries}).trimmed();
        if (text.contains(phrases().requests))
            return true;
        // Unlike a claim, a fault may be worded as a denial itself: "This does not compile".
        const QRegularExpressionMatch fault = phrases().faults.match(text);
        return !reassures
               && ((fault.hasMatch() && !text.left(fault.capturedStart()).contains(phrases().negations))
                   || affirms({text}, phrases().insisting));
    };
    m_wantsChange = m_words.hasSuggestion || std::ranges::any_of(clauses(), wants);
    return *m_wantsChange;
}

bool Remark::promises() const
{
    const auto promise = [this](const Clause &clause) {
        return !clause.question && affirms(clause, phrases().promises) && !clause.text.contains(phrases().refusals);
    };
    return says(phrases().unfinished) ? !says(phrases().refusals) : std::ranges::any_of(clauses(), promise);
}

bool Remark::agreesWith(const Remark &point) const
{
    if (hasReservation() || says(phrases().refusals))
        return false;
    const auto agrees = [this](const Clause &clause) {
        const QRegularExpressionMatch match = phrases().agreements.match(clause.text);
        return match.hasMatch() && !clause.text.left(match.capturedStart()).contains(phrases().negations);
    };
    if (acknowledges() || std::ranges::any_of(clauses(), agrees))
        return true;
    // "Yes" may answer a question instead.
    return says(phrases().yeses)
           && (!point.hasQuestion()
               || (point.wantsChange() && isOnlyAgreement(without(m_words.text, {&phrases().yeses}))));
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
    return !hasSubstance(without(text, {&phrases().retractions, &phrases().acknowledgements, &phrases().fillers}));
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
                   || isOnlyAgreement(
                       without(clause.text, {&phrases().commitApprovals, &phrases().praise, &phrases().approvals})));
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
    return states(phrases().concessions) && !hasReservation() && !demands();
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

bool Remark::isOnlyCall(const QString &text) const
{
    return text.contains(phrases().reviewCalls)
           && !hasSubstance(without(text, {&phrases().reviewCalls, &phrases().callFillers, &phrases().fillers}));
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
        return !m_words.mentions.isEmpty() && m_words.quotes.isEmpty() && !says(phrases().acknowledgements);
    return isOnlyCall(m_words.text);
}

bool Remark::asksForHelp() const
{
    if (says(phrases().helpRequests))
        return !isBareCall();
    return says(phrases().ciTrouble) && (hasQuestion() || callsForReview()) && !saysDone();
}

} // namespace prdesk
