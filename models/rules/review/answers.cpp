#include "rules/review/answers.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "domain/writes/kinds.h"
#include "rules/review/codechanges.h"
#include "rules/review/remark.h"

#include <algorithm>

namespace prdesk {
namespace {

constexpr qsizetype mostCodePoints = 65536;

QStringList unquotedLines(const QString &body, qsizetype most)
{
    QStringList lines;
    for (const QStringView line : QStringView(body).tokenize(u'\n')) {
        const QStringView text = line.trimmed();
        if (!text.isEmpty() && !text.startsWith(u'>') && !text.startsWith(u"```") && !text.startsWith(u"<!--"))
            lines << text.toString();
        if (lines.size() == most)
            break;
    }
    return lines;
}

QString replyPreamble(const Discussion &discussion)
{
    const Comment &opening = discussion.comments.first();
    QString start = unquotedLines(opening.body, 3).join(u"\n> ").left(400);
    // Half an emoji is no text that can be sent.
    if (!start.isValidUtf16())
        start.chop(1);
    const QString quote = u"> "_s + start + u"\n\n"_s;
    return quotesFrom(ownWordsOf(quote), opening.body) ? quote : u'@' + opening.author + u"\n\n"_s;
}

} // namespace

const Discussion *findDiscussion(const PullDetail &detail, const QString &id)
{
    const auto found = std::ranges::find(detail.discussions, id, &Discussion::id);
    return found == detail.discussions.end() ? nullptr : &*found;
}

const ReviewThread *findThread(const PullRequest &pull, const QString &id)
{
    const auto found = std::ranges::find(pull.threads, id, &ReviewThread::id);
    return found == pull.threads.end() ? nullptr : &*found;
}

Write replyWrite(int number, const Discussion &discussion, const QString &text)
{
    if (discussion.kind == DiscussionKind::Inline)
        return PostReply{number, discussion.id, text};
    return PostComment{number, replyPreamble(discussion) + text};
}

Write resolveWrite(int number, const QString &threadId, bool resolved)
{
    return resolved ? Write(ResolveThread{number, threadId}) : Write(UnresolveThread{number, threadId});
}

bool isWriteOn(const Write &write, const Discussion &discussion)
{
    if (changesOneOf(write, discussion.comments))
        return true;
    if (discussion.kind == DiscussionKind::Inline)
        return write.thread() == discussion.id;
    return write.as<PostComment>() && write.text().startsWith(replyPreamble(discussion));
}

QString typedText(const Write &write, const Discussion &discussion)
{
    const bool quoted = discussion.kind != DiscussionKind::Inline && isWriteOn(write, discussion);
    return quoted ? write.text().mid(replyPreamble(discussion).size()) : write.text();
}

Result<void> checkCommentText(const QString &text)
{
    if (text.trimmed().isEmpty())
        return Error{Error::Kind::BadInput, Tr::tr("The text is empty. Write something first.")};
    if (text.size() > mostCodePoints && text.toUcs4().size() > mostCodePoints)
        return Error{Error::Kind::BadInput, Tr::tr("GitHub takes at most 65,536 characters. Shorten the text.")};
    return {};
}

QString whyNotReply(const PullRequest &pull, const Discussion &discussion)
{
    const ReviewThread *thread = findThread(pull, discussion.id);
    return thread && !thread->canReply ? Tr::tr("GitHub does not let you reply here. The conversation may be locked.")
                                       : QString();
}

QString whyNotResolve(const ReviewThread &thread)
{
    return thread.canResolve ? QString()
                             : Tr::tr("Only the author and people with write access can resolve or reopen a thread.");
}

QString whyNotJudge(const PullRequest &pull, const QString &viewer)
{
    if (pull.state != PullState::Open)
        return Tr::tr("A closed pull request takes no approval or request for changes.");
    if (isSamePerson(pull.author, viewer))
        return Tr::tr("You cannot approve your own pull request, or request changes to it.");
    return {};
}

bool isDoneWithoutChange(const PullRequest &pull, const Discussion &discussion)
{
    if (discussion.state != DiscussionState::ClaimedDone || discussion.codeChanged)
        return false;
    const ReviewThread *thread = findThread(pull, discussion.id);
    return thread && changeOfLines(pull, *thread).unread.isEmpty();
}

QList<Write> resolveDoneWrites(const PullDetail &detail)
{
    QList<Write> writes;
    for (const Discussion &discussion : detail.discussions) {
        if (discussion.state != DiscussionState::ClaimedDone || !discussion.codeChanged)
            continue;
        if (const ReviewThread *thread = findThread(detail.pull, discussion.id);
            thread->canResolve && !thread->resolved)
            writes << resolveWrite(detail.pull.number, thread->id, true);
    }
    return writes;
}

std::optional<Review> lastReviewOf(const PullRequest &pull, const QString &viewer)
{
    QList<Review> reviews = pull.reviews;
    reviews.removeIf([&viewer](const Review &review) {
        return !isSamePerson(review.post.author, viewer) || review.state == ReviewState::Pending;
    });
    std::ranges::stable_sort(reviews, {}, [](const Review &review) { return review.post.at; });

    std::optional<Review> last;
    QDateTime previous;
    for (const Review &review : std::as_const(reviews)) {
        // GitHub wraps a reply or a lone comment in a review of its own, though the code was not read again.
        const auto opened = std::ranges::count_if(pull.threads, [&](const ReviewThread &thread) {
            const Comment opening = thread.comments.value(0);
            return thread.originalCommit == review.commit && isSamePerson(opening.author, viewer) && !opening.pending
                   && opening.at > previous && (!last || opening.at <= review.post.at);
        });
        if (review.state != ReviewState::Commented || !review.post.body.isEmpty() || opened > (last ? 1 : 0))
            last = review;
        previous = review.post.at;
    }
    return last;
}

QString lastReviewedCommit(const PullRequest &pull, const QString &viewer)
{
    return lastReviewOf(pull, viewer).value_or(Review()).commit;
}

QString excerptOf(const Comment &comment)
{
    QString line = unquotedLines(comment.body, 3).join(u' ').left(300);
    return inertLine(line.remove(u"**"_s).remove(u"~~"_s).remove(u'`'));
}

} // namespace prdesk
