#include "rules/review/discussions.h"

#include "domain/tr.h"
#include "rules/review/approvals.h"
#include "rules/review/codechanges.h"
#include "rules/review/conversation.h"

#include <algorithm>

namespace prdesk {
namespace {

struct StateReading
{
    DiscussionState state = DiscussionState::AwaitingAuthor;
    QString why;
};

/// Judges one conversation.
class StateReader
{
public:
    StateReader(const PullRequest &pull, const Conversation &conversation)
        : m_pull(pull), m_thread(conversation.thread), m_remarks(conversation.remarks)
    {
        // Where the author began with a note, the question is that of the first person to answer it.
        const auto opening = std::ranges::find_if(m_remarks, [this](const Remark &one) { return !byAuthor(one); });
        if (opening == m_remarks.end())
            return;
        m_opener = opening->comment().author;
        m_approvals = approvalTimes(pull, m_opener);
        for (const Remark &remark : m_remarks) {
            if (remark.isBy(m_opener))
                m_openersLastWord = remark.comment().at;
        }
    }

    StateReading read()
    {
        if (const Remark *deferral = standingDeferral()) {
            const QString &who = deferral->comment().author;
            return {DiscussionState::FollowUp, byAuthor(*deferral)
                                                   ? Tr::tr("%1 promised to do it later.").arg(who)
                                                   : Tr::tr("%1 allowed it to be done later.").arg(who)};
        }
        if (m_thread && m_thread->resolved) {
            return {DiscussionState::Resolved, m_thread->resolvedBy.isEmpty()
                                                   ? Tr::tr("It is resolved on GitHub.")
                                                   : Tr::tr("%1 resolved it on GitHub.").arg(m_thread->resolvedBy)};
        }
        if (const QString why = whySettled(); !why.isEmpty())
            return {DiscussionState::Settled, why};

        const Remark &last = m_remarks.last();
        if (!byAuthor(last))
            return {DiscussionState::AwaitingAuthor, Tr::tr("%1 spoke last.").arg(last.comment().author)};
        if (authorSaysDone())
            return {DiscussionState::ClaimedDone, Tr::tr("%1 says that it is done.").arg(m_pull.author)};
        return {DiscussionState::AwaitingReviewer, Tr::tr("%1 answered.").arg(m_pull.author)};
    }

    bool openerApproved() const
    {
        // The comments of a review may be stamped a moment after the review itself.
        return !m_approvals.isEmpty() && m_approvals.last().addSecs(2) >= m_openersLastWord;
    }

    /// After read(): the commits that could settle it.
    const QStringList &unreadCommits() const { return m_unread; }

private:
    bool byAuthor(const Remark &remark) const { return remark.isBy(m_pull.author); }

    /// The remark that put the work off, if nobody has objected and the author has not done it after all.
    const Remark *standingDeferral() const
    {
        const Remark *deferral = nullptr;
        bool proposed = false;
        for (const Remark &remark : m_remarks) {
            if (byAuthor(remark)) {
                if (remark.defers())
                    deferral = &remark;
                else if (deferral && remark.saysDone())
                    deferral = nullptr;
                proposed = remark.proposesDeferring();
            } else if ((remark.defers() && !remark.insists()) || (proposed && remark.assents())) {
                deferral = &remark;
            } else if (deferral && (remark.withdraws() || !(remark.acknowledges() || remark.assents()))) {
                deferral = nullptr;
            }
        }
        return deferral;
    }

    /// A "Done" is not undone by the thanks that follow it.
    bool authorSaysDone() const
    {
        for (auto remark = m_remarks.rbegin(); remark != m_remarks.rend() && byAuthor(*remark); ++remark) {
            if (remark->saysDone())
                return true;
            if (!remark->acknowledges())
                break;
        }
        return false;
    }

    QString whySettled()
    {
        if (m_opener.isEmpty())
            return Tr::tr("It is the author’s own note.");
        if (isWithdrawn())
            return Tr::tr("%1 withdrew it.").arg(m_opener);
        if (isAcknowledged())
            return Tr::tr("%1 had the last word, and agreed.").arg(m_opener);
        if (m_approvals.isEmpty() || isRaisedAgainAfter(m_approvals.last()))
            return {};

        const auto answers = [this](const Remark &remark) {
            const QDateTime &at = remark.comment().at;
            return byAuthor(remark) && at > m_openersLastWord && at <= m_approvals.last();
        };
        if (std::ranges::any_of(m_remarks, answers))
            return Tr::tr("%1 approved after the author answered.").arg(m_opener);
        const CodeChange change = changeOfFile(m_pull, m_thread, m_openersLastWord, m_approvals.last());
        m_unread = change.unread;
        return change.changed ? Tr::tr("%1 approved after the code changed.").arg(m_opener) : QString();
    }

    bool isWithdrawn() const
    {
        bool withdrawn = false;
        bool anythingStands = false;
        for (const Remark &remark : m_remarks) {
            if (byAuthor(remark))
                continue;
            if (remark.isBy(m_opener) && remark.withdraws()) {
                // Striking takes back one comment; "never mind" takes back all.
                anythingStands = anythingStands && remark.words().hasStruckText;
                withdrawn = true;
            } else if (!withdrawn || !remark.acknowledges()) {
                anythingStands = true;
            }
        }
        return withdrawn && !anythingStands;
    }

    bool isAcknowledged() const
    {
        // "Please fix this" and then "Thanks", with no answer between them, is still a request.
        auto remark = m_remarks.rbegin();
        while (remark != m_remarks.rend() && remark->isBy(m_opener) && remark->acknowledges())
            ++remark;
        return remark != m_remarks.rbegin() && (remark == m_remarks.rend() || !remark->isBy(m_opener));
    }

    bool isRaisedAgainAfter(const QDateTime &time) const
    {
        const Remark &last = m_remarks.last();
        return last.comment().at > time && !byAuthor(last) && !last.acknowledges();
    }

    const PullRequest &m_pull;
    const ReviewThread *m_thread;
    const QList<Remark> &m_remarks;
    QString m_opener; ///< empty when only the author spoke
    QDateTime m_openersLastWord;
    QList<QDateTime> m_approvals;
    QStringList m_unread;
};

Discussion describeConversation(const PullRequest &pull, const Conversation &conversation)
{
    Discussion discussion{.id = conversation.id, .kind = conversation.kind};
    if (const ReviewThread *thread = conversation.thread) {
        discussion.path = thread->path;
        discussion.line = thread->line > 0 ? thread->line : thread->originalLine;
        discussion.codeChanged = changeOfLines(pull, *thread).changed;
        discussion.comments = thread->comments;
    } else {
        for (const Remark &remark : conversation.remarks)
            discussion.comments << remark.comment();
    }
    return discussion;
}

} // namespace

QList<Discussion> readDiscussions(const PullRequest &pull, const PullMarks &marks, const ReviewSettings &settings)
{
    QList<Discussion> discussions;
    for (const Conversation &conversation : gatherConversations(pull, settings)) {
        Discussion discussion = describeConversation(pull, conversation);
        StateReader reader(pull, conversation);
        StateReading reading = reader.read();
        const auto overrule = marks.overrules.constFind(discussion.id);
        discussion.overruled =
            overrule != marks.overrules.cend() && overrule->lastCommentId == discussion.comments.last().id;
        if (discussion.overruled)
            reading = {overrule->state, Tr::tr("You set this state. It holds until someone writes again.")};
        discussion.state = reading.state;
        discussion.why = reading.why;
        discussion.nit = discussion.isOpen() && !discussion.overruled && reader.openerApproved();
        discussion.tickedOff = discussion.state == DiscussionState::FollowUp && marks.ticks.contains(discussion.id);
        discussions << std::move(discussion);
    }
    return discussions;
}

QStringList commitsToRead(const PullRequest &pull, const ReviewSettings &settings)
{
    if (pull.threads.isEmpty() || pull.commits.size() < 2)
        return {};
    QStringList oids;
    for (const Conversation &conversation : gatherConversations(pull, settings)) {
        if (!conversation.thread)
            continue;
        StateReader reader(pull, conversation);
        if (reader.read().state == DiscussionState::ClaimedDone)
            oids += changeOfLines(pull, *conversation.thread).unread;
        oids += reader.unreadCommits();
    }
    oids.removeDuplicates();
    return oids;
}

QString discussionStateText(DiscussionState state)
{
    switch (state) {
    case DiscussionState::FollowUp:
        return Tr::tr("Follow-up");
    case DiscussionState::Resolved:
        return Tr::tr("Resolved");
    case DiscussionState::Settled:
        return Tr::tr("Settled");
    case DiscussionState::AwaitingAuthor:
        return Tr::tr("Awaiting author");
    case DiscussionState::ClaimedDone:
        return Tr::tr("Claimed done");
    case DiscussionState::AwaitingReviewer:
        return Tr::tr("Awaiting reviewer");
    case DiscussionState::Unclear:
        return Tr::tr("To read");
    }
    return {};
}

QDateTime lastActivity(const PullRequest &pull, const QString &viewer, const ReviewSettings &settings)
{
    QDateTime newest;
    const auto note = [&](const Comment &comment) {
        if (comment.at > newest && !comment.pending && !sameLogin(comment.author, viewer)
            && !isBotNoise(comment, settings))
            newest = comment.at;
    };
    if (!sameLogin(pull.author, viewer)) {
        newest = pull.createdAt;
        for (const Commit &commit : pull.commits)
            newest = std::max(newest, commit.at);
    }
    std::ranges::for_each(pull.comments, note);
    std::ranges::for_each(pull.reviews, note, &Review::post);
    for (const ReviewThread &thread : pull.threads)
        std::ranges::for_each(thread.comments, note);
    return newest;
}

} // namespace prdesk
