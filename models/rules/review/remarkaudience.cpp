// Who a remark is from and for.

#include "domain/tr.h"
#include "rules/review/remark.h"

#include <algorithm>

namespace prdesk {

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

bool Remark::isOnlyCall(const QString &text) const
{
    return text.contains(phrases().reviewCalls)
           && !hasSubstance(withoutPhrases(text, {&phrases().reviewCalls, &phrases().callFillers, &phrases().fillers}));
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

} // namespace prdesk
