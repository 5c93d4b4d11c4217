#pragma once

#include "rules/review/conversation.h"

namespace prdesk {

struct StateReading
{
    DiscussionState state = DiscussionState::AwaitingAuthor;
    QString why;
    QDateTime since;
    QStringList asked; ///< who must answer, if not the reviewers who spoke
    bool nit = false;
};

/// Judges one conversation: what was said in it, and what people then did.
class StateReader
{
public:
    StateReader(const Transcript &transcript, const Conversation &conversation);

    StateReading read();
    /// After read(): the commits that could change the reading.
    const QStringList &unreadCommits() const { return m_unread; }

private:
    bool byAuthor(const Remark &remark) const { return remark.isBy(m_pull.author); }
    const Remark *standingDeferral() const;
    QString whyOpenerSettled();
    QString whyEnded(const Exchange &exchange) const;
    StateReading readOpen(const Exchange &exchange);
    bool isEmptyAnswer(const Exchange &exchange) const;
    std::optional<StateReading> handedBack(const Exchange &exchange);
    QString whyNit(const Exchange &exchange);
    bool isRetiredBy(const QDateTime &approval, const Exchange &exchange);
    bool authorAnswered(const QDateTime &after, const QDateTime &until) const;
    bool codeChanged(const QDateTime &after, const QDateTime &until);

    const Transcript &m_transcript;
    const PullRequest &m_pull;
    const Conversation &m_conversation;
    const ReviewThread *m_thread;
    const QList<const Remark *> &m_remarks;
    QStringList m_unread;
};

} // namespace prdesk
