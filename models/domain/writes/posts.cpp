#include "domain/writes/posts.h"

#include "domain/tr.h"
#include "domain/writes/kinds.h"

namespace prdesk {

namespace {

QString swallowedReply()
{
    return Tr::tr("The reply joined your pending review, so nobody else can see it. Submit that review on GitHub.");
}

/// `posts` are those in the place where this one would stand. The user may well have written the same words before,
/// so only one that is new since the earlier attempt is taken for it.
WritePlan planPost(const WriteApi &github, const QList<Comment> &posts, const QString &text,
                   const EarlierAttempt &earlier, WritePlan::Send send)
{
    WritePlan plan{std::move(send)};
    for (const Comment &post : posts) {
        if (post.author != github.viewer() || !isSamePostedText(post.body, text))
            continue;
        if (earlier && !earlier->contains(post.id))
            return {.remark = post.pending ? swallowedReply() : QString()};
        plan.before << post.id;
    }
    return plan;
}

QJsonObject reviewInput(const PullRequest &pull, const QString &commit, const QString &event)
{
    QJsonObject input{{u"pullRequestId"_s, pull.nodeId}, {u"event"_s, event}};
    if (!commit.isEmpty())
        input[u"commitOID"] = commit;
    return input;
}

} // namespace

QString PostReply::description() const
{
    return Tr::tr("Reply on #%1").arg(number);
}

Result<WritePlan> PostReply::plan(WriteApi &github, const EarlierAttempt &earlier) const
{
    const Result<PullRequest> pull = github.pull(number);
    PRDESK_TRY(pull);
    QList<Comment> posts;
    for (const ReviewThread &each : pull->threads) {
        if (each.id == thread)
            posts = each.comments;
    }
    const QJsonObject input{{u"pullRequestReviewThreadId"_s, thread}, {u"body"_s, text}};
    return planPost(github, posts, text, earlier, [&github, input]() -> Result<QString> {
        const Result<QJsonObject> data = github.mutate(u"reply"_s, input);
        PRDESK_TRY(data);
        const bool swallowed = (*data)[u"addPullRequestReviewThreadReply"][u"comment"][u"state"] == u"PENDING"_s;
        return swallowed ? swallowedReply() : QString();
    });
}

QString PostComment::description() const
{
    return Tr::tr("Comment on #%1").arg(number);
}

Result<WritePlan> PostComment::plan(WriteApi &github, const EarlierAttempt &earlier) const
{
    const Result<PullRequest> pull = github.pull(number);
    PRDESK_TRY(pull);
    WritePlan plan = planPost(github, pull->comments, text, earlier,
                              github.mutation(u"addcomment"_s, {{u"subjectId"_s, pull->nodeId}, {u"body"_s, text}}));
    if (plan.send && !commit.isEmpty() && commit != pull->headOid)
        return pushedMeanwhile(number);
    return plan;
}

QList<Write> PostComment::inverse(const QStringList &before) const
{
    return retractable ? QList<Write>{DeleteComment{number, text, before}} : QList<Write>();
}

QString DeleteComment::description() const
{
    return Tr::tr("Delete your comment on #%1").arg(number);
}

Result<WritePlan> DeleteComment::plan(WriteApi &github, const EarlierAttempt &earlier) const
{
    const Result<PullRequest> pull = github.pull(number);
    PRDESK_TRY(pull);
    for (const Comment &post : pull->comments) {
        if (post.author == github.viewer() && isSamePostedText(post.body, text) && !except.contains(post.id)
            && (!earlier || earlier->contains(post.id)))
            return WritePlan{github.mutation(u"deletecomment"_s, {{u"id"_s, post.id}}), {post.id}};
    }
    return WritePlan{};
}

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
    QJsonObject input = reviewInput(*pull, commit, u"COMMENT"_s);
    input[u"threads"] = QJsonArray{QJsonObject{
        {u"path"_s, path}, {u"line"_s, line}, {u"side"_s, onOldSide ? u"LEFT"_s : u"RIGHT"_s}, {u"body"_s, text}}};
    return planPost(github, posts, text, earlier, github.mutation(u"addreview"_s, input));
}

QString SubmitReview::description() const
{
    if (verdict == ReviewState::ChangesRequested)
        return Tr::tr("Request changes on #%1").arg(number);
    return (verdict == ReviewState::Approved ? Tr::tr("Approve #%1") : Tr::tr("Review #%1")).arg(number);
}

Result<WritePlan> SubmitReview::plan(WriteApi &github, const EarlierAttempt &earlier) const
{
    const Result<PullRequest> pull = github.pull(number);
    PRDESK_TRY(pull);
    QList<Comment> posts;
    for (const Review &review : pull->reviews) {
        if (review.state == verdict || review.state == ReviewState::Dismissed)
            posts << review.post;
    }
    const QString event = verdict == ReviewState::Approved           ? u"APPROVE"_s
                          : verdict == ReviewState::ChangesRequested ? u"REQUEST_CHANGES"_s
                                                                     : u"COMMENT"_s;
    QJsonObject input = reviewInput(*pull, commit, event);
    input[u"body"] = text;
    return planPost(github, posts, text, earlier, github.mutation(u"addreview"_s, input));
}

} // namespace prdesk
