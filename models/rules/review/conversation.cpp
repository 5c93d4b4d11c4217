#include "rules/review/conversation.h"

#include "rules/review/approvals.h"

#include <algorithm>

namespace prdesk {
namespace {

/// A bare call is a review request, unless it nudges the author.
bool bearsOnState(const Remark &remark, const QString &author)
{
    return !remark.isBareCall() || remark.nudges(author);
}

QList<Conversation> inlineConversations(const Transcript &transcript)
{
    QList<Conversation> found;
    for (qsizetype index = 0; index < transcript.pull.threads.size(); ++index) {
        const ReviewThread &thread = transcript.pull.threads[index];
        Conversation conversation{DiscussionKind::Inline, thread.id, &thread};
        for (const Remark &remark : transcript.threads[index]) {
            // On a line of code, "Take a look" with no name is said to the author.
            const bool opensToAuthor = conversation.remarks.isEmpty() && remark.words().mentions.isEmpty();
            if (opensToAuthor || bearsOnState(remark, transcript.pull.author))
                conversation.remarks << &remark;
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
    TopLevelThreader(const Transcript &transcript, CiState ci)
        : m_transcript(transcript), m_pull(transcript.pull), m_ci(ci)
    {}

    QList<Conversation> run()
    {
        for (const Remark &remark : m_transcript.topLevel) {
            add(remark);
            if (!remark.comment().body.isEmpty())
                m_earlier << &remark;
        }
        QList<Conversation> conversations;
        for (Topic &topic : m_topics)
            conversations << std::move(topic.conversation);
        return conversations;
    }

private:
    using Audience = Exchange::Audience;
    using Stage = Exchange::Stage;

    struct Topic
    {
        Conversation conversation;
        Exchange exchange;
    };

    void add(const Remark &remark)
    {
        const Review *review = reviewOf(remark);
        const bool byAuthor = remark.isBy(m_pull.author);
        if (review && !byAuthor
            && (review->state == ReviewState::ChangesRequested || isDismissedRequest(m_pull, *review)))
            return open(remark, review, Audience::AuthorAlone);
        if (remark.comment().body.isEmpty() || !bearsOnState(remark, m_pull.author))
            return;
        if (byAuthor && remark.asksToWait())
            return open(remark, review, Audience::Anyone);

        const bool approves = (review && review->state == ReviewState::Approved) || remark.approvesCommit();
        const QList<Topic *> continued = byAuthor ? answeredBy(remark) : approves ? QList<Topic *>() : joinedBy(remark);
        for (Topic *topic : continued) {
            topic->conversation.remarks << &remark;
            topic->exchange.add(remark);
        }
        if (continued.isEmpty() && (byAuthor ? authorRaises(remark) : reviewerRaises(remark)))
            open(remark, review, !byAuthor && quotesAuthor(remark) ? Audience::Author : Audience::Anyone);
    }

    const Review *reviewOf(const Remark &remark) const
    {
        const auto found = std::ranges::find_if(
            m_pull.reviews, [&remark](const Review &review) { return &review.post == &remark.comment(); });
        return found == m_pull.reviews.end() ? nullptr : &*found;
    }

    void open(const Remark &remark, const Review *review, Audience audience)
    {
        const DiscussionKind kind = review ? DiscussionKind::Review : DiscussionKind::Comment;
        const Conversation conversation{kind, remark.comment().id, nullptr, review, audience, {&remark}};
        m_topics.append({conversation, conversation.follow(m_pull.author)});
    }

    bool reviewerRaises(const Remark &remark) const
    {
        // A question that was struck through stays listed, as withdrawn.
        return remark.words().hasStruckText || !remark.onlyPraises() || remark.nudges(m_pull.author);
    }

    bool authorRaises(const Remark &remark) const
    {
        const bool addressed = !remark.addressees().isEmpty();
        const bool asks = remark.hasQuestion() || remark.asksForHelp() || (addressed && remark.wantsChange());
        if (!asks || (remark.callsForReview() && !remark.asksForHelp()) || (!remark.hasQuestion() && remark.saysDone()))
            return false;
        if (!isPleaAboutCi(remark, m_pull))
            return true;
        const bool ranAgain =
            firstPushAfter(m_pull, remark.at()).isValid()
            || std::ranges::any_of(m_pull.checks, [&](const Check &check) { return check.startedAt > remark.at(); });
        return m_ci != CiState::Failing && !ranAgain;
    }

    bool quotesAuthor(const Remark &remark) const
    {
        const auto isQuoted = [&](const Remark *earlier) {
            return earlier->isBy(m_pull.author) && quotesFrom(remark.words(), earlier->comment().body);
        };
        return !remark.words().quotes.isEmpty() && !remark.concedes() && !remark.assents()
               && (std::ranges::any_of(m_earlier, isQuoted) || quotesFrom(remark.words(), m_pull.body));
    }

    template<typename Test>
    QList<Topic *> those(Test fits)
    {
        QList<Topic *> chosen;
        for (Topic &topic : m_topics) {
            if (fits(topic))
                chosen << &topic;
        }
        return chosen;
    }

    QList<Topic *> quotedBy(const Remark &remark)
    {
        const auto isQuoted = [&remark](const Remark *earlier) {
            return quotesFrom(remark.words(), earlier->comment().body);
        };
        return those([&](const Topic &topic) { return std::ranges::any_of(topic.conversation.remarks, isQuoted); });
    }

    QList<Topic *> answeredBy(const Remark &remark)
    {
        if (const QList<Topic *> quoted = quotedBy(remark); !quoted.isEmpty())
            return quoted;
        const bool acts = remark.saysDone() || remark.promises();
        const auto takesIt = [acts](const Exchange &exchange) {
            return exchange.stage() == Stage::Owed
                   || (acts && (exchange.stage() == Stage::Promised || exchange.stage() == Stage::Unclear));
        };
        const QList<Topic *> named = those([&](const Topic &topic) {
            const bool waits = takesIt(topic.exchange) || topic.exchange.stage() == Stage::Unclear;
            return waits && remark.mentions(topic.exchange.opener());
        });
        if (!named.isEmpty() || !remark.addressees().isEmpty())
            return named;
        const bool plea = remark.speaksOfCi() && remark.asksForHelp();
        return those([&](const Topic &topic) {
            const Remark *point = topic.exchange.point();
            return point && takesIt(topic.exchange) && !isOldTalk(topic, remark) && (!plea || point->speaksOfCi());
        });
    }

    /// What an approval has passed over is not what the author's next comment is about.
    bool isOldTalk(const Topic &topic, const Remark &remark) const
    {
        const auto passesOver = [&](const Review &review) {
            return review.state == ReviewState::Approved && review.post.at > topic.exchange.cause().at()
                   && review.post.at < remark.at() && countsAsVerdict(review, m_transcript.settings);
        };
        return std::ranges::any_of(m_pull.reviews, passesOver) && !standsAgainst(m_pull, topic.exchange.opener());
    }

    QList<Topic *> joinedBy(const Remark &remark)
    {
        const QString &writer = remark.comment().author;
        const QList<Topic *> quoted = quotedBy(remark);
        if (!quoted.isEmpty())
            return {quoted.last()};
        // The author's question to nobody is for whoever comes next.
        const QList<Topic *> asked = those([&](const Topic &topic) {
            const Exchange &exchange = topic.exchange;
            return exchange.isAskedOf(writer)
                   || (exchange.stage() == Stage::Unclear && !exchange.point() && &exchange.cause() == m_earlier.last()
                       && remark.addressees().isEmpty());
        });
        if (!asked.isEmpty())
            return {asked.last()};
        if (!remark.addressees().isEmpty() && !remark.mentions(m_pull.author)) {
            const QList<Topic *> theirs =
                those([&](const Topic &topic) { return remark.mentions(topic.exchange.opener()); });
            return theirs.isEmpty() || remark.hasQuestion() ? QList<Topic *>() : QList{theirs.last()};
        }
        // People seldom quote an answer just to say "OK" to it, nor a question, nor what stands right above.
        const bool agrees = remark.acknowledges() || remark.concedes();
        const QList<Topic *> own = those([&](const Topic &topic) {
            const Exchange &exchange = topic.exchange;
            const bool justAnswered =
                exchange.awaitsOpener() && (&exchange.cause() == m_earlier.last() || exchange.cause().hasQuestion());
            return remark.isBy(exchange.opener()) && !exchange.isClosed()
                   && (justAnswered || (agrees && exchange.awaitsOpener()) || remark.withdraws());
        });
        return own.isEmpty() || (agrees && !remark.withdraws()) ? own : QList{own.last()};
    }

    const Transcript &m_transcript;
    const PullRequest &m_pull;
    CiState m_ci;
    QList<Topic> m_topics;
    QList<const Remark *> m_earlier;
};

/// A request for changes that asks nothing itself consists of its line comments, so the author answers it there.
void borrowInlineAnswer(Conversation &request, const QList<Conversation> &threads, const QString &author)
{
    const Remark &review = *request.remarks.first();
    if (request.audience != Exchange::Audience::AuthorAlone || request.remarks.size() > 1
        || (!review.onlyPraises() && review.demands()))
        return;
    const Remark *newest = nullptr;
    for (const Conversation &thread : threads) {
        const Remark &opening = *thread.remarks.first();
        if (!opening.isBy(review.comment().author) || opening.at() > review.at())
            continue;
        const Remark *answer = nullptr;
        for (const Remark *remark : thread.remarks) {
            if (remark->isBy(author) && remark->at() > opening.at())
                answer = remark;
        }
        // Words that sum the comments up may mean any of them.
        if (!answer && !thread.thread->resolved && !review.onlyPraises())
            return;
        if (answer && answer->at() > (newest ? newest->at() : review.at()))
            newest = answer;
    }
    if (newest)
        request.remarks << newest;
}

} // namespace

Exchange Conversation::follow(const QString &author) const
{
    Exchange exchange(author, audience);
    for (const Remark *remark : remarks)
        exchange.add(*remark);
    return exchange;
}

QList<Conversation> gatherConversations(const Transcript &transcript, CiState ci)
{
    QList<Conversation> all = TopLevelThreader(transcript, ci).run();
    const QList<Conversation> threads = inlineConversations(transcript);
    for (Conversation &conversation : all)
        borrowInlineAnswer(conversation, threads, transcript.pull.author);
    all += threads;
    std::ranges::stable_sort(all, {}, [](const Conversation &one) { return one.remarks.first()->at(); });
    return all;
}

} // namespace prdesk
