#include "rules/review/conversation.h"

#include <algorithm>

namespace prdesk {
namespace {

QDateTime timeOfRemark(const Remark &remark)
{
    return remark.comment().at;
}

QList<Conversation> inlineConversations(const PullRequest &pull, const ReviewSettings &settings)
{
    QList<Conversation> found;
    for (const ReviewThread &thread : pull.threads) {
        Conversation conversation{DiscussionKind::Inline, thread.id, &thread};
        for (const Comment &comment : thread.comments) {
            if (std::optional<Remark> remark = remarkOf(comment, settings); remark && !remark->isBareCall())
                conversation.remarks << std::move(*remark);
        }
        if (!conversation.remarks.isEmpty())
            found << std::move(conversation);
    }
    return found;
}

/// Sorts the flat run of top-level comments and reviews into conversations.
class TopLevelThreader
{
public:
    explicit TopLevelThreader(const PullRequest &pull) : m_pull(pull) {}

    void add(const Remark &remark)
    {
        const Review *review = reviewOf(remark);
        const bool byAuthor = remark.isBy(m_pull.author);
        if (review && review->state == ReviewState::ChangesRequested && !byAuthor)
            return open(DiscussionKind::Review, remark);
        if (remark.comment().body.isEmpty() || remark.isBareCall())
            return;

        QList<Conversation *> continued = quotedBy(remark);
        if (continued.isEmpty())
            continued = mentionedBy(remark);
        if (continued.isEmpty())
            continued = byAuthor ? answeredBy(remark) : closedBy(remark, review);
        for (Conversation *conversation : continued)
            conversation->remarks << remark;
        if (continued.isEmpty() && !byAuthor && raisesSomething(remark))
            open(review ? DiscussionKind::Review : DiscussionKind::Comment, remark);
    }

    QList<Conversation> take() { return std::move(m_found); }

private:
    const Review *reviewOf(const Remark &remark) const
    {
        const auto found = std::ranges::find_if(
            m_pull.reviews, [&remark](const Review &review) { return &review.post == &remark.comment(); });
        return found == m_pull.reviews.end() ? nullptr : &*found;
    }

    void open(DiscussionKind kind, const Remark &remark)
    {
        m_found.append({kind, remark.comment().id, nullptr, {remark}});
    }

    bool raisesSomething(const Remark &remark) const
    {
        if (remark.asks() || remark.defers())
            return true;
        // A question that was struck through stays listed, as withdrawn.
        if (!remark.words().hasStruckText || !remark.withdraws())
            return false;
        Comment unstruck = remark.comment();
        unstruck.body.remove(u'~');
        return Remark(unstruck, remark.phrases()).asks();
    }

    bool authorSpokeLast(const Conversation &conversation) const
    {
        return conversation.remarks.last().isBy(m_pull.author);
    }

    template<typename Test>
    QList<Conversation *> those(Test fits)
    {
        QList<Conversation *> chosen;
        for (Conversation &conversation : m_found) {
            if (fits(conversation))
                chosen << &conversation;
        }
        return chosen;
    }

    QList<Conversation *> quotedBy(const Remark &remark)
    {
        const auto isQuoted = [&remark](const Remark &earlier) {
            return quotesFrom(remark.words(), earlier.comment().body);
        };
        return those([&](const Conversation &other) { return std::ranges::any_of(other.remarks, isQuoted); });
    }

    /// A mention answers all that its person still waits for, or else goes to their newest conversation.
    QList<Conversation *> mentionedBy(const Remark &remark)
    {
        const QList<Conversation *> theirs = those([&remark](const Conversation &other) {
            const QString &opener = other.remarks.first().comment().author;
            return remark.mentions(opener) && !remark.isBy(opener);
        });
        QList<Conversation *> waiting = theirs;
        waiting.removeIf([this](const Conversation *other) { return !awaitsAnswer(*other); });
        return waiting.isEmpty() && !theirs.isEmpty() ? QList{theirs.last()} : waiting;
    }

    bool awaitsAnswer(const Conversation &conversation) const
    {
        const Remark &last = conversation.remarks.last();
        return !authorSpokeLast(conversation) && !last.withdraws() && !last.acknowledges();
    }

    QList<Conversation *> answeredBy(const Remark &remark)
    {
        // A plea about CI that is addressed to someone else answers nobody's review.
        if (!remark.words().mentions.isEmpty() && remark.asksForHelp())
            return {};
        return those([this](const Conversation &other) { return awaitsAnswer(other); });
    }

    /// People seldom quote an answer just to say "OK" to it.
    QList<Conversation *> closedBy(const Remark &remark, const Review *review)
    {
        if (review && review->state != ReviewState::Commented)
            return {};
        const QList<Conversation *> answered = those([&](const Conversation &other) {
            return other.remarks.first().isBy(remark.comment().author) && authorSpokeLast(other);
        });
        return !answered.isEmpty() && remark.acknowledges() ? answered : QList<Conversation *>();
    }

    const PullRequest &m_pull;
    QList<Conversation> m_found;
};

/// A request for changes with no body consists of its line comments, so the author answers it there.
void borrowInlineAnswer(Conversation &request, const QList<Conversation> &threads, const QString &author)
{
    const Comment &review = request.remarks.first().comment();
    if (request.remarks.size() > 1 || !review.body.trimmed().isEmpty())
        return;
    const Remark *newest = nullptr;
    for (const Conversation &thread : threads) {
        const Remark &opening = thread.remarks.first();
        if (!opening.isBy(review.author) || timeOfRemark(opening) > review.at)
            continue;
        for (const Remark &remark : thread.remarks) {
            if (remark.isBy(author) && timeOfRemark(remark) > (newest ? timeOfRemark(*newest) : review.at))
                newest = &remark;
        }
    }
    if (newest)
        request.remarks << *newest;
}

} // namespace

QList<Remark> topLevelRemarks(const PullRequest &pull, const ReviewSettings &settings)
{
    QList<Remark> remarks;
    const auto add = [&](const Comment &comment) {
        if (std::optional<Remark> remark = remarkOf(comment, settings); remark && !comment.minimized)
            remarks << std::move(*remark);
    };
    for (const Review &review : pull.reviews) {
        if (review.state != ReviewState::Pending)
            add(review.post);
    }
    for (const Comment &comment : pull.comments)
        add(comment);
    std::ranges::stable_sort(remarks, {}, timeOfRemark);
    return remarks;
}

QList<Conversation> gatherConversations(const PullRequest &pull, const ReviewSettings &settings)
{
    TopLevelThreader threader(pull);
    for (const Remark &remark : topLevelRemarks(pull, settings))
        threader.add(remark);
    QList<Conversation> all = threader.take();
    const QList<Conversation> threads = inlineConversations(pull, settings);
    for (Conversation &conversation : all)
        borrowInlineAnswer(conversation, threads, pull.author);
    all += threads;
    std::ranges::stable_sort(all, {}, [](const Conversation &one) { return timeOfRemark(one.remarks.first()); });
    return all;
}

} // namespace prdesk
