#include "rules/review/exchange.h"

#include <algorithm>

namespace prdesk {

void Exchange::add(const Remark &remark)
{
    if (!m_cause)
        moveTo(Stage::Note, remark);
    if (remark.isBy(m_author))
        addAuthors(remark);
    else
        addReviewers(remark);
    m_previous = &remark;
    m_speakers << remark.comment().author;
}

bool Exchange::isClosed() const
{
    return m_stage == Stage::Note || m_stage == Stage::Withdrawn || m_stage == Stage::Agreed
           || m_stage == Stage::Explained;
}

bool Exchange::isAskedOf(const QString &login) const
{
    // Anyone may answer for a team, since its members are not known.
    return m_stage == Stage::Asked && !m_cause->isBy(login) && std::ranges::any_of(m_asked, [&](const QString &name) {
               return name.contains(u'/') ? login != m_author : isSamePerson(name, login);
           });
}

void Exchange::addAuthors(const Remark &remark)
{
    QStringList newcomers = remark.addressees();
    if (m_opening && !isClosed())
        newcomers.removeIf([this](const QString &name) { return m_speakers.contains(name, Qt::CaseInsensitive); });
    if (!newcomers.isEmpty() && (remark.demands() || remark.asksForHelp() || (!m_previous && !remark.onlyPraises())))
        return ask(newcomers, remark);
    if (!m_opening) {
        if (remark.asksToWait())
            moveTo(Stage::Held, remark);
        else if (m_stage == Stage::Note && remark.hasQuestion())
            moveTo(Stage::Unclear, remark);
        else if (m_previous && (remark.withdraws() || remark.saysDone()))
            moveTo(Stage::Note, remark);
        return;
    }
    if (const Stage next = answerOf(remark); next != m_stage || (!isClosed() && !remark.acknowledges()))
        moveTo(next, remark);
}

Exchange::Stage Exchange::answerOf(const Remark &remark) const
{
    if (remark.saysDone())
        return isClosed() ? m_stage : Stage::Done;
    if (remark.hasQuestion() || remark.callsForReview())
        return Stage::Answered;
    if (remark.promises())
        return Stage::Promised;
    if (awaitsAuthor())
        return remark.agreesWith(*m_point) ? Stage::Promised : Stage::Answered;
    // Chat does not turn a remark into a debt, nor does the author answer for someone who was asked.
    return awaitsOpener() && !remark.acknowledges() ? Stage::Answered : m_stage;
}

void Exchange::addReviewers(const Remark &remark)
{
    if (m_audience == Audience::AuthorAlone && !m_opening && !remark.withdraws())
        return raise(Stage::Owed, remark);
    if (const QStringList names = thirdPartiesOf(remark); !names.isEmpty()) {
        raise(m_stage, remark);
        return ask(names, remark);
    }
    if (m_stage == Stage::Asked)
        return hearAnswer(remark);
    if (!m_opening)
        return open(remark);
    if (hearAgreement(remark))
        return;
    if (!isForReviewers(remark) && (remark.demands() || remark.mentions(m_author)))
        return raise(Stage::Owed, remark);
    hearStatement(remark);
}

/// It speaks to someone else, and has nothing for the author before it does.
bool Exchange::isForReviewers(const Remark &remark) const
{
    return !remark.addressees().isEmpty() && !remark.mentions(m_author) && !remark.words().hasSuggestion
           && !remark.preamble().demands();
}

/// Those whom a reviewer asks.
QStringList Exchange::thirdPartiesOf(const Remark &remark) const
{
    if (!isForReviewers(remark) || remark.onlyPraises())
        return {};
    QStringList names = remark.addressees();
    // A statement to someone who has spoken is a reply; to anyone else it is a hand-over.
    if (!remark.hasQuestion() && !remark.callsForReview()) {
        names.removeIf([&](const QString &name) {
            return m_speakers.contains(name, Qt::CaseInsensitive) || remark.approvesCommit();
        });
    }
    return names;
}

void Exchange::open(const Remark &remark)
{
    if (remark.withdraws())
        return raise(Stage::Withdrawn, remark);
    // After "ACK 1a2b3c", a statement says what was tested or liked.
    const bool content =
        remark.onlyPraises() || (remark.approvesCommit() && !remark.demands() && !remark.hasReservation());
    if (m_audience == Audience::Author ? remark.acknowledges() : content && !remark.nudges(m_author))
        return raise(Stage::Agreed, remark);
    const bool answersAuthor = m_stage == Stage::Unclear;
    const bool forAuthor =
        m_audience == Audience::Author || answersAuthor || remark.mentions(m_author) || remark.demands();
    raise(forAuthor ? Stage::Owed : Stage::Unclear, remark);
}

void Exchange::hearAnswer(const Remark &remark)
{
    const bool authorAsked = m_cause->isBy(m_author);
    if (m_cause->isBy(remark.comment().author)) {
        if (remark.withdraws())
            moveTo(Stage::Withdrawn, remark);
        else if (remark.mentions(m_author))
            raise(Stage::Owed, remark);
        return;
    }
    const bool owedBefore = m_beforeAsking == Stage::Owed || m_beforeAsking == Stage::Promised;
    if ((remark.wantsChange() && !isForReviewers(remark)) || (authorAsked && remark.hasQuestion())
        || (owedBefore && !remark.concedes()))
        return raise(Stage::Owed, remark);
    if (remark.onlyPraises() || remark.concedes())
        return raise(Stage::Agreed, remark);
    raise(authorAsked || remark.mentions(m_author) ? Stage::Owed : Stage::Unclear, remark);
}

/// Takes in a remark that raises nothing new; false for any other.
bool Exchange::hearAgreement(const Remark &remark)
{
    const bool byOpener = remark.isBy(opener());
    if (remark.withdraws()) {
        // Striking takes back one comment; "never mind" takes back all.
        if (byOpener && (!remark.words().hasStruckText || (awaitsOpener() && remark.acknowledges())))
            moveTo(Stage::Withdrawn, remark);
        return true;
    }
    if (!remark.acknowledges() && !remark.concedes() && !remark.approvesInWords())
        return false;
    if (isClosed() || m_stage == Stage::Promised)
        return true;
    // "OK" to "Shall I remove it?" is an order.
    if (m_stage == Stage::Answered && m_cause->hasQuestion() && m_cause->wantsChange() && !remark.concedes()) {
        raise(Stage::Owed, remark);
        return true;
    }
    // "Please fix this" and then "Thanks" is still a request, and so it is when a second reviewer has backed it.
    const bool talkedOut = !m_previous->isBy(opener()) && m_previous != m_point && !m_previous->assents();
    if (byOpener && (m_stage != Stage::Owed || talkedOut || remark.concedes()))
        moveTo(Stage::Agreed, remark);
    return true;
}

/// A reviewer's reply that neither asks for anything nor plainly agrees.
void Exchange::hearStatement(const Remark &remark)
{
    if (awaitsAuthor())
        return;
    const bool toReviewer = isForReviewers(remark) || (!m_previous->isBy(m_author) && !m_cause->hasQuestion());
    if (!awaitsOpener() || toReviewer) {
        if (!awaitsOpener() || remark.isBy(opener()))
            raise(Stage::Unclear, remark);
        return;
    }
    const bool byOpener = remark.isBy(opener());
    const bool onlyAsked = m_point->hasQuestion() && !m_point->wantsChange();
    if (onlyAsked && remark.informs() && m_cause->admitsIgnorance())
        return moveTo(byOpener ? Stage::Explained : Stage::Unclear, remark);
    const bool explains =
        remark.informs() && (remark.givesBackground() || (byOpener && onlyAsked && !m_cause->hasQuestion()));
    const bool mayAgree = remark.onlyPraises() || (remark.assents() && remark.informs() && !m_cause->hasQuestion());
    if (!explains && !mayAgree)
        raise(Stage::Owed, remark);
    else if (byOpener)
        raise(Stage::Unclear, remark);
}

void Exchange::ask(const QStringList &names, const Remark &remark)
{
    if (m_stage != Stage::Asked)
        m_beforeAsking = m_stage;
    m_asked = names;
    moveTo(Stage::Asked, remark);
    m_since = remark.at();
}

/// Whoever raises something after all before it was answered makes the conversation theirs.
void Exchange::raise(Stage stage, const Remark &remark)
{
    if (!m_opening || isClosed() || (awaitsOpener() && stage == Stage::Owed))
        m_opening = &remark;
    if (m_opening == &remark || remark.demands() || remark.hasReservation())
        m_objection = &remark;
    m_point = &remark;
    moveTo(stage, remark);
}

void Exchange::moveTo(Stage stage, const Remark &remark)
{
    const Stage before = m_stage;
    const bool wasAuthors = awaitsAuthor();
    const bool wasOpeners = awaitsOpener();
    m_stage = stage;
    m_cause = &remark;
    if (stage != before && !(wasAuthors && awaitsAuthor()) && !(wasOpeners && awaitsOpener()))
        m_since = remark.at();
}

} // namespace prdesk
