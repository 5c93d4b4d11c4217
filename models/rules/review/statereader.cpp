#include "rules/review/statereader.h"

#include "domain/prose.h"
#include "domain/tr.h"
#include "rules/review/approvals.h"
#include "rules/review/codechanges.h"

#include <algorithm>

namespace prdesk {

StateReader::StateReader(const Transcript &transcript, const Conversation &conversation)
    : m_transcript(transcript),
      m_pull(transcript.pull),
      m_conversation(conversation),
      m_thread(conversation.thread),
      m_remarks(conversation.remarks)
{}

StateReading StateReader::read()
{
    if (const Remark *deferral = standingDeferral()) {
        const QString &who = deferral->comment().author;
        return {DiscussionState::FollowUp, byAuthor(*deferral) ? Tr::tr("%1 promised to do it later.").arg(who)
                                                               : Tr::tr("%1 allowed it to be done later.").arg(who)};
    }
    if (m_thread && m_thread->resolved) {
        return {DiscussionState::Resolved, m_thread->resolvedBy.isEmpty()
                                               ? Tr::tr("It is resolved on GitHub.")
                                               : Tr::tr("%1 resolved it on GitHub.").arg(m_thread->resolvedBy)};
    }
    if (m_conversation.review && isDismissedRequest(m_pull, *m_conversation.review))
        return {DiscussionState::Settled, Tr::tr("The request for changes was dismissed.")};
    // Most of history ends here, without the cost of following the exchange.
    if (const QString why = whyOpenerSettled(); !why.isEmpty())
        return {DiscussionState::Settled, why};

    const Exchange exchange = m_conversation.follow(m_pull.author);
    if (const QString why = whyEnded(exchange); !why.isEmpty())
        return {DiscussionState::Settled, why};
    StateReading reading = readOpen(exchange);
    if (const QString why = whyNit(exchange); !why.isEmpty()) {
        reading.nit = true;
        reading.why = joinSentences({reading.why, why});
    }
    return reading;
}

/// The remark that put the work off, if nobody has objected and the author has not done it after all.
const Remark *StateReader::standingDeferral() const
{
    const Remark *deferral = nullptr;
    bool proposed = false;
    for (const Remark *remark : m_remarks) {
        if (byAuthor(*remark)) {
            if (remark->defers())
                deferral = remark;
            else if (deferral && remark->saysDone())
                deferral = nullptr;
            proposed = remark->proposesDeferring();
        } else if ((remark->defers() && !remark->insists()) || (proposed && remark->assents())) {
            deferral = remark;
        } else if (deferral && (remark->withdraws() || !(remark->acknowledges() || remark->assents()))) {
            deferral = nullptr;
        }
    }
    return deferral;
}

QString StateReader::whyOpenerSettled()
{
    // Where the author began with a note, the question is that of the first person to answer it.
    const auto opening = std::ranges::find_if(m_remarks, [this](const Remark *one) { return !byAuthor(*one); });
    if (opening == m_remarks.end())
        return {};
    const QString &opener = (*opening)->comment().author;
    const QDateTime approval = lastApprovalBy(m_pull, opener);
    if (!approval.isValid())
        return {};
    QDateTime lastWord;
    for (const Remark *remark : m_remarks) {
        if (remark->at() > approval && (byAuthor(*remark) ? remark->hasQuestion() : !remark->acknowledges()))
            return {};
        if (remark->at() <= approval && remark->isBy(opener))
            lastWord = remark->at();
    }
    if (!lastWord.isValid())
        return {};
    if (authorAnswered(lastWord, approval))
        return Tr::tr("%1 approved after the author answered.").arg(opener);
    return codeChanged(lastWord, approval) ? Tr::tr("%1 approved after the code changed.").arg(opener) : QString();
}

QString StateReader::whyEnded(const Exchange &exchange) const
{
    using Stage = Exchange::Stage;
    const Remark &cause = exchange.cause();
    const QString &speaker = cause.comment().author;
    switch (exchange.stage()) {
    case Stage::Note:
        return Tr::tr("It is the author’s own note.");
    case Stage::Withdrawn:
        return Tr::tr("%1 withdrew it.").arg(speaker);
    case Stage::Agreed:
        return Tr::tr("%1 had the last word, and agreed.").arg(speaker);
    case Stage::Explained:
        return Tr::tr("%1 answered their own question.").arg(speaker);
    case Stage::Held:
        return firstPingSince(m_transcript, cause.at().addSecs(1)).isValid()
                   ? Tr::tr("%1 asked to wait, and has since gone ahead.").arg(speaker)
                   : QString();
    case Stage::Asked:
        for (const QString &name : exchange.asked()) {
            if (m_thread ? lastApprovalBy(m_pull, name) > cause.at()
                         : hasAnswered(m_pull, name, cause.comment(), m_transcript.settings))
                return Tr::tr("%1 was asked, and has since reviewed.").arg(name);
        }
        break;
    default:
        break;
    }
    const Remark *point = exchange.point();
    if (!point || standsAgainst(m_pull, exchange.opener()))
        return {};
    const QDateTime approval = lastApprovalInWords(m_transcript, exchange.opener());
    const bool askedSince = cause.at() > approval && cause.hasQuestion();
    return approval > point->at() && !askedSince ? Tr::tr("%1 has since approved in words.").arg(exchange.opener())
                                                 : QString();
}

StateReading StateReader::readOpen(const Exchange &exchange)
{
    using Stage = Exchange::Stage;
    if (const std::optional<StateReading> reading = handedBack(exchange))
        return *reading;
    const QString &speaker = exchange.cause().comment().author;
    const auto reading = [&exchange](DiscussionState state, const QString &why, const QStringList &asked = {}) {
        return StateReading{state, why, exchange.since(), asked};
    };
    switch (exchange.stage()) {
    case Stage::Owed:
        return reading(DiscussionState::AwaitingAuthor, Tr::tr("The author has not answered %1.").arg(speaker));
    case Stage::Promised:
        return reading(DiscussionState::AwaitingAuthor, Tr::tr("%1 agreed, and has not pushed since.").arg(speaker));
    case Stage::Done:
        return reading(DiscussionState::ClaimedDone, Tr::tr("%1 says that it is done.").arg(speaker));
    case Stage::Answered:
        if (isEmptyAnswer(exchange))
            return reading(DiscussionState::AwaitingAuthor,
                           Tr::tr("%1 has neither given a reason nor pushed.").arg(speaker));
        return reading(DiscussionState::AwaitingReviewer, Tr::tr("%1 answered.").arg(speaker));
    case Stage::Asked:
        return reading(DiscussionState::AwaitingReviewer,
                       Tr::tr("%1 asked %2.").arg(speaker, joinNames(exchange.asked())), exchange.asked());
    case Stage::Held:
        return reading(DiscussionState::Unclear, Tr::tr("%1 asked to wait.").arg(speaker));
    default:
        return reading(DiscussionState::Unclear,
                       Tr::tr("It is not clear whether %1 wants anything done.").arg(speaker));
    }
}

/// There are too many ways to say "you are right" to list, but a point is met only by a reason or a change.
bool StateReader::isEmptyAnswer(const Exchange &exchange) const
{
    const Remark &point = *exchange.point();
    const qsizetype count = m_remarks.size();
    return m_thread && count > 1 && m_remarks[count - 2] == &point && !firstPushAfter(m_pull, point.at()).isValid()
           && (!point.hasQuestion() || point.wantsChange()) && exchange.cause().onlyReacts();
}

/// The author's deeds can answer where the words did not.
std::optional<StateReading> StateReader::handedBack(const Exchange &exchange)
{
    const Remark *point = exchange.point();
    const Remark &cause = exchange.cause();
    if (!point || (!exchange.awaitsAuthor() && exchange.stage() != Exchange::Stage::Unclear))
        return std::nullopt;
    const QDateTime push = firstPushAfter(m_pull, point->at());
    if (!push.isValid())
        return std::nullopt;
    const auto answered = [this](const QString &why, const QDateTime &since) {
        return StateReading{DiscussionState::AwaitingReviewer, why.arg(m_pull.author), since};
    };
    if (exchange.stage() == Exchange::Stage::Promised) {
        // Merging the base changes no line of a thread, but may be just what a comment asked for.
        if (const QDateTime kept = firstPushAfter(m_pull, cause.at(), !m_thread); kept.isValid())
            return answered(Tr::tr("%1 agreed, and then pushed."), kept);
        if (m_thread && !cause.promises()) {
            const CodeChange change = changeOfLines(m_pull, *m_thread);
            m_unread += change.unread;
            if (change.changed)
                return answered(Tr::tr("%1 changed these lines, and agreed."), cause.at());
        }
    }
    const QDateTime ping = firstPingSince(m_transcript, std::max(push, cause.at()));
    if (!ping.isValid())
        return std::nullopt;
    return answered(Tr::tr("%1 pushed, and then turned to the reviewers."), ping);
}

QString StateReader::whyNit(const Exchange &exchange)
{
    using Stage = Exchange::Stage;
    const Remark *point = exchange.point();
    const QString opener = exchange.opener();
    const bool asked = exchange.stage() == Stage::Asked;
    if (point && standsAgainst(m_pull, opener))
        return {};
    if (point && !asked) {
        // The comments of a review may be stamped a moment after the review itself.
        const QDateTime approval = lastApprovalBy(m_pull, opener);
        if ((approval.isValid() && approval.addSecs(2) >= point->at()) || (!m_thread && point->approvesCommit()))
            return Tr::tr("%1 has approved, so it decides no turn.").arg(opener);
    }

    const QDateTime approval = lastApprovalByWriter(m_pull, m_transcript.settings);
    if (!approval.isValid())
        return {};
    // A second approval is often given in words. It retires talk, but never a request that is unanswered.
    const bool unanswered =
        exchange.stage() == Stage::Held || asked || (exchange.awaitsAuthor() && exchange.objection()->demands());
    const QDateTime seconded = unanswered ? QDateTime() : lastCommitApprovalByMember(m_transcript);
    return isRetiredBy(approval, exchange) || (seconded > approval && isRetiredBy(seconded, exchange))
               ? Tr::tr("An approval came after it, so it decides no turn.")
               : QString();
}

bool StateReader::isRetiredBy(const QDateTime &approval, const Exchange &exchange)
{
    using Stage = Exchange::Stage;
    const Remark *point = exchange.point();
    // A late "Done" brings nothing new, unlike anything else that is said after the approval.
    const Remark &newest = point && exchange.stage() == Stage::Done ? *point : exchange.cause();
    if (newest.at() >= approval || (point && point->at() >= approval))
        return false;
    if (exchange.stage() == Stage::Held) {
        const QDateTime push = firstPushAfter(m_pull, newest.at());
        return push.isValid() && push < approval;
    }
    if (!m_thread || !point || exchange.stage() == Stage::Unclear)
        return true;
    const QDateTime &raised = exchange.objection()->at();
    return authorAnswered(raised, approval) || (m_pull.state == PullState::Open && codeChanged(raised, approval));
}

bool StateReader::authorAnswered(const QDateTime &after, const QDateTime &until) const
{
    return std::ranges::any_of(m_remarks, [&](const Remark *remark) {
        return byAuthor(*remark) && remark->at() > after && remark->at() <= until;
    });
}

bool StateReader::codeChanged(const QDateTime &after, const QDateTime &until)
{
    // A force-push leaves no commit of its time behind.
    if (m_thread && m_thread->outdated) {
        const QDateTime push = firstPushAfter(m_pull, after, false);
        if (push.isValid() && push <= until && !firstPushAfter(m_pull, until, false).isValid())
            return true;
    }
    const CodeChange change = changeOfFile(m_pull, m_thread, after, until);
    m_unread += change.unread;
    return change.changed;
}

} // namespace prdesk
