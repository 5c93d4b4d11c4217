#pragma once

#include "domain/profile/reviewsettings.h"
#include "domain/pullrequest.h"
#include "rules/review/ownwords.h"

#include <optional>

namespace prdesk {

/// Whether the profile names this account as a bot of either kind.
bool isListedBot(const QString &login, const ReviewSettings &settings);
/// True for a bot, unless the profile names it as a reviewer.
bool isBotNoise(const Comment &comment, const ReviewSettings &settings);

/// What one comment says, whoever wrote it. The comment and the phrases must outlive it.
class Remark
{
public:
    Remark(const Comment &comment, const ReviewPhrases &phrases);

    const Comment &comment() const { return *m_comment; }
    const QDateTime &at() const { return m_comment->at; }
    const OwnWords &words() const { return m_words; }
    bool isBy(const QString &login) const { return isSamePerson(m_comment->author, login); }
    bool mentions(const QString &login) const { return m_words.mentions.contains(login, Qt::CaseInsensitive); }

    /// The people and teams that it speaks to, rather than of.
    QStringList addressees() const;
    /// What it says before the sentence that first speaks to someone.
    Remark preamble() const;

    /// Nothing but slash commands.
    bool isCommand() const;
    bool isBareCall() const;
    /// A bare call to this person.
    bool nudges(const QString &login) const { return mentions(login) && !isBy(login) && isBareCall(); }
    bool callsForReview() const;
    bool hasQuestion() const;
    /// Asks for a change, names a fault or insists.
    bool wantsChange() const;
    bool demands() const { return hasQuestion() || wantsChange(); }
    /// Wants something done in this pull request.
    bool insists() const;
    bool hasReservation() const { return says(phrases().reservations); }
    /// States that work is left for after this pull request.
    bool defers() const;
    /// Asks whether it may be.
    bool proposesDeferring() const;

    /// Nothing but thanks or agreement.
    bool acknowledges() const;
    /// Nothing but that, praise, and news of the writer's own review.
    bool onlyPraises() const;
    /// Begins with agreement, and has no question or reservation.
    bool assents() const;
    /// Admits that the other was right.
    bool concedes() const;
    /// Struck through or taken back, with nothing new in its place.
    bool withdraws() const;
    /// A plain statement, which could be an explanation.
    bool informs() const;
    bool givesBackground() const { return says(phrases().backgrounds); }
    /// "LGTM", with no condition and no request.
    bool approvesInWords() const;
    /// "ACK 1a2b3c4", which is as deliberate as the button, whatever follows it.
    bool approvesCommit() const;

    bool saysDone() const;
    /// Says that the work is still to come.
    bool promises() const;
    /// Accepts what `point` says.
    bool agreesWith(const Remark &point) const;
    /// Short, with no reason, denial or question.
    bool onlyReacts() const;
    bool admitsIgnorance() const { return says(phrases().doubts); }
    bool asksToWait() const;
    bool givesGoAhead() const;
    bool asksForHelp() const;
    bool speaksOfCi() const { return says(phrases().ciSubjects); }

private:
    friend std::optional<Remark> remarkOf(const Comment &comment, const ReviewSettings &settings);

    /// Past this length a comment is more than an acknowledgement or a call for review.
    static constexpr qsizetype longestFormula = 200;

    struct Clause
    {
        QString text;
        bool question = false;
    };

    const ReviewPhrases &phrases() const { return *m_phrases; }
    const QList<Clause> &clauses() const;
    bool says(const QRegularExpression &phrase) const { return m_words.text.contains(phrase); }
    bool affirms(const Clause &clause, const QRegularExpression &phrase) const;
    bool names(const QString &clause, const QRegularExpression &phrase) const;
    bool namesInStatement(const QRegularExpression &phrase) const;
    bool states(const QRegularExpression &phrase) const;
    bool speaksOfLater(bool asQuestion) const;
    bool speaksTo(const OwnWords::Mention &mention) const;
    bool isOnlyAgreement(const QString &text) const;
    bool isOnlyCall(const QString &text) const;

    const Comment *m_comment;
    const ReviewPhrases *m_phrases;
    OwnWords m_words;
    mutable std::optional<QList<Clause>> m_clauses;
    mutable std::optional<bool> m_wantsChange;
};

/// The comments that take part in a conversation: not those of bots, commands or unsubmitted ones.
std::optional<Remark> remarkOf(const Comment &comment, const ReviewSettings &settings);

} // namespace prdesk
