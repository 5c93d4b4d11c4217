#include "domain/writes/reviews.h"

#include "domain/json.h"
#include "domain/text.h"
#include "domain/tr.h"
#include "domain/writes/kinds.h"
#include "domain/writes/remotedraft.h"

#include <algorithm>

namespace prdesk {

namespace {

/// In `WritePlan::before`, it marks the id of the draft that was to be submitted.
const auto draftMark = u"draft "_s;

QString eventOf(ReviewState verdict)
{
    if (verdict == ReviewState::Approved)
        return u"APPROVE"_s;
    return verdict == ReviewState::ChangesRequested ? u"REQUEST_CHANGES"_s : u"COMMENT"_s;
}

QJsonObject threadInput(const LineComment &comment)
{
    const LineSpan &at = comment.at;
    const QString side = at.onOldSide ? u"LEFT"_s : u"RIGHT"_s;
    QJsonObject input{{u"path"_s, at.path}, {u"line"_s, at.line}, {u"side"_s, side}, {u"body"_s, comment.body}};
    if (at.first() != at.line) {
        input[u"startLine"] = at.startLine;
        input[u"startSide"] = side;
    }
    return input;
}

/// With no event, it opens a draft.
QJsonObject reviewInput(const QString &pullId, const QString &commit, const QList<LineComment> &comments)
{
    QJsonObject input{{u"pullRequestId"_s, pullId}};
    if (!commit.isEmpty())
        input[u"commitOID"] = commit;
    if (!comments.isEmpty())
        input[u"threads"] = jsonArrayOf(comments, threadInput);
    return input;
}

/// The comments with which the viewer has opened threads for all to see.
QList<PlacedComment> publishedOpenings(const PullRequest &pull, const QString &viewer)
{
    QList<PlacedComment> openings;
    for (const ReviewThread &thread : pull.threads) {
        if (const Comment opening = thread.comments.value(0); opening.author == viewer && !opening.pending)
            openings.append({opening.id, thread.path, thread.line, thread.originalLine, opening.body});
    }
    return openings;
}

bool isForAnotherHead(const SubmitReview &review, const QString &head)
{
    return review.onlyAtHead && review.commit != head;
}

/// A draft keeps the commit that it was begun on, so a verdict or a line's number of another cannot join it.
bool cannotJoin(const SubmitReview &review, const RemoteDraft &draft)
{
    return !draft.commit.isEmpty() && !review.commit.isEmpty() && draft.commit != review.commit
           && (review.verdict != ReviewState::Commented || !review.comments.isEmpty());
}

/// Gives those that GitHub dropped, which it does with no error.
Result<QList<LineComment>> fillDraft(WriteApi &github, const SubmitReview &review, const QString &pullId,
                                     const RemoteDraft &draft)
{
    QList<LineComment> dropped;
    for (const LineComment &comment : matchComments(review.comments, draft.comments).missing) {
        // This mutation takes no commit, so the line's number could be read against the newer head.
        if (review.commit != draft.head)
            return pushedMeanwhile(review.number);
        QJsonObject input = threadInput(comment);
        input[u"pullRequestId"] = pullId;
        input[u"pullRequestReviewId"] = draft.id;
        const Result<QJsonObject> added = github.mutate(u"addthread"_s, input);
        PRDESK_TRY(added);
        if ((*added)[u"addPullRequestReviewThread"][u"thread"][u"id"].toString().isEmpty())
            dropped << comment;
    }
    return dropped;
}

/// Nobody sees a draft, so it can be filled, checked and resumed at any point. The last call publishes all of it.
Result<QString> submitThroughDraft(WriteApi &github, const SubmitReview &review, const QString &pullId,
                                   Result<RemoteDraft> draft)
{
    if (draft->id.isEmpty()) {
        PRDESK_TRY(github.mutate(u"addreview"_s, reviewInput(pullId, review.commit, review.comments)));
        draft = fetchRemoteDraft(github, review.number);
        PRDESK_TRY(draft);
        if (draft->id.isEmpty())
            return Error{Error::Kind::BadResponse, Tr::tr("GitHub does not show the review that was just begun.")};
    }
    if (isForAnotherHead(review, draft->head))
        return pushedMeanwhile(review.number);
    const Result<QList<LineComment>> dropped = fillDraft(github, review, pullId, *draft);
    PRDESK_TRY(dropped);
    if (!dropped->isEmpty())
        return commentsNotTaken(*dropped);
    const QString begun = draft->body.trimmed();
    const QString body = review.text.contains(begun) ? review.text : (begun + u"\n\n"_s + review.text).trimmed();
    PRDESK_TRY(github.mutate(
        u"submitreview"_s,
        {{u"pullRequestReviewId"_s, draft->id}, {u"event"_s, eventOf(review.verdict)}, {u"body"_s, body}}));
    return QString();
}

WritePlan::Send reviewSending(WriteApi &github, const SubmitReview &review, const QString &pullId,
                              const RemoteDraft &draft)
{
    if (cannotJoin(review, draft)) {
        return [&github, review, pullId, draft]() -> Result<QString> {
            PRDESK_TRY(closeRemoteDraft(github, draft, review.comments));
            return reviewSending(github, review, pullId, {})();
        };
    }
    if (draft.id.isEmpty() && review.comments.isEmpty()) {
        QJsonObject input = reviewInput(pullId, review.commit, {});
        input[u"event"] = eventOf(review.verdict);
        input[u"body"] = review.text;
        return github.mutation(u"addreview"_s, input);
    }
    return [&github, review, pullId, draft] {
        Result<QString> sent = submitThroughDraft(github, review, pullId, draft);
        if (!sent && !sent.error().isTransient())
            withdrawComments(github, review.number, review.comments);
        return sent;
    };
}

} // namespace

QString StartThread::description() const
{
    return Tr::tr("Start a thread on #%1").arg(number);
}

Result<WritePlan> StartThread::plan(WriteApi &github, const EarlierAttempt &earlier) const
{
    const Result<PullRequest> pull = github.pull(number);
    PRDESK_TRY(pull);
    QList<Comment> posts;
    for (const ReviewThread &thread : pull->threads) {
        if (thread.path == path)
            posts << thread.comments.mid(0, 1);
    }
    QJsonObject input = reviewInput(pull->nodeId, commit, {comment()});
    input[u"event"] = eventOf(ReviewState::Commented);
    WritePlan plan = planPost(github, posts, text, earlier, [&github, input, sent = comment()]() -> Result<QString> {
        const Result<QJsonObject> data = github.mutate(u"startthread"_s, input);
        PRDESK_TRY(data);
        if ((*data)[u"addPullRequestReview"][u"pullRequestReview"][u"comments"][u"totalCount"].toInt() == 0)
            return commentsNotTaken({sent});
        return QString();
    });
    if (plan.send && std::ranges::count(pull->reviews, ReviewState::Pending, &Review::state) > 0) {
        return Error{Error::Kind::Refused,
                     Tr::tr("GitHub takes no single comment while you have an unsubmitted review there. Finish that "
                            "review, and try again.")};
    }
    return plan;
}

QString SubmitReview::description() const
{
    if (verdict == ReviewState::ChangesRequested)
        return Tr::tr("Request changes on #%1").arg(number);
    return (verdict == ReviewState::Approved ? Tr::tr("Approve #%1") : Tr::tr("Review #%1")).arg(number);
}

Result<WritePlan> SubmitReview::plan(WriteApi &github, const EarlierAttempt &earlier) const
{
    // Read before the reviews, so that a draft which is published between the two looks is seen in one of them.
    const Result<RemoteDraft> draft = fetchRemoteDraft(github, number);
    PRDESK_TRY(draft);
    const Result<PullRequest> pull = github.pull(number);
    PRDESK_TRY(pull);
    WritePlan plan{.before = earlier.value_or(QStringList()), .looksTwice = true};

    // The user may have submitted a half-sent review in the browser, and then only the verdict is left to send.
    QList<PlacedComment> published = publishedOpenings(*pull, github.viewer());
    if (!earlier)
        std::ranges::transform(published, std::back_inserter(plan.before), &PlacedComment::id);
    published.removeIf([&plan](const PlacedComment &opening) { return plan.before.contains(opening.id); });
    SubmitReview rest = *this;
    rest.comments = matchComments(comments, published).missing;

    for (const Review &review : pull->reviews) {
        const Comment &post = review.post;
        if (post.author != github.viewer() || (review.state != verdict && review.state != ReviewState::Dismissed))
            continue;
        if (!earlier)
            plan.before << post.id;
        const bool saysIt = !plan.before.contains(post.id) && isSamePostedText(post.body, text);
        // With no words to know it by, only its comments tell it from the review that GitHub wraps a reply in.
        if ((saysIt && !text.isEmpty())
            || (rest.comments.isEmpty() && (saysIt || plan.before.contains(draftMark + post.id))))
            return WritePlan{};
    }
    if (isForAnotherHead(*this, pull->headOid)) {
        if (earlier)
            withdrawComments(github, number, comments);
        return pushedMeanwhile(number);
    }
    if (!draft->id.isEmpty())
        plan.before << (cannotJoin(rest, *draft) ? draft->id : draftMark + draft->id);
    plan.send = reviewSending(github, rest, pull->nodeId, *draft);
    return plan;
}

QList<LineComment> commentsOf(const Write &write)
{
    if (const auto *start = write.as<StartThread>())
        return {start->comment()};
    const auto *review = write.as<SubmitReview>();
    return review ? review->comments : QList<LineComment>();
}

QString wholeText(const Write &write)
{
    QStringList parts{write.as<StartThread>() ? QString() : write.text()};
    for (const LineComment &comment : commentsOf(write))
        parts << u"`%1`\n%2"_s.arg(comment.at.text(), comment.body);
    parts.removeAll(QString());
    return parts.join(u"\n\n");
}

Error commentsNotTaken(const QList<LineComment> &comments)
{
    constexpr qsizetype mostQuoted = 200;
    QStringList named;
    for (const LineComment &comment : comments)
        named << u"%1 “%2”"_s.arg(comment.at.text(), inertLine(comment.body.left(mostQuoted)));
    return {Error::Kind::Refused, Tr::tr("GitHub drops a comment unless its lines are within one hunk of the diff, so "
                                         "nothing was published. Not taken: %1.")
                                      .arg(named.join(u", "))};
}

} // namespace prdesk
