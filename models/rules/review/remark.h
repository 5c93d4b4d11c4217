#pragma once

#include "domain/profile/reviewsettings.h"
#include "domain/pullrequest.h"
#include "rules/review/ownwords.h"

namespace prdesk {

bool sameLogin(const QString &one, const QString &other);
/// True for a bot, unless the profile names it as a reviewer.
bool isBotNoise(const Comment &comment, const ReviewSettings &settings);

/// What one comment says, whoever wrote it. The comment and the phrases must outlive it.
class Remark
{
public:
    Remark(const Comment &comment, const ReviewPhrases &phrases);

    const Comment &comment() const { return *m_comment; }
    const OwnWords &words() const { return m_words; }
    const ReviewPhrases &phrases() const { return *m_phrases; }
    bool isBy(const QString &login) const { return sameLogin(m_comment->author, login); }
    bool mentions(const QString &login) const { return m_words.mentions.contains(login, Qt::CaseInsensitive); }

    /// Nothing but slash commands.
    bool isCommand() const;
    bool asks() const;
    bool saysDone() const;
    /// States that work is left for after this pull request.
    bool defers() const;
    /// Asks whether it may be.
    bool proposesDeferring() const;
    /// Wants something done in this pull request.
    bool insists() const;
    /// Begins with agreement, and has no question or reservation.
    bool assents() const;
    /// Nothing but thanks or agreement.
    bool acknowledges() const;
    /// Struck through or taken back, with nothing new in its place.
    bool withdraws() const;
    bool callsForReview() const;
    bool isBareCall() const;
    bool asksForHelp() const;

private:
    struct Clause
    {
        QString text;
        bool question = false;
    };

    const QList<Clause> &clauses() const;
    bool hasQuestion() const;
    bool says(const QRegularExpression &phrase) const { return m_words.text.contains(phrase); }
    bool affirms(const Clause &clause, const QRegularExpression &phrase) const;
    bool speaksOfLater(bool asQuestion) const;
    bool isOnlyAgreement(const QString &text) const;
    bool isOnlyCall(const QString &text) const;

    const Comment *m_comment;
    const ReviewPhrases *m_phrases;
    OwnWords m_words;
    mutable std::optional<QList<Clause>> m_clauses;
};

/// The comments that take part in a conversation: not those of bots, slash commands or unsubmitted ones.
std::optional<Remark> remarkOf(const Comment &comment, const ReviewSettings &settings);

} // namespace prdesk
