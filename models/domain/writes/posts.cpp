#include "domain/writes/posts.h"

#include "domain/tr.h"
#include "domain/writes/kinds.h"

namespace prdesk {

namespace {

QString swallowedReply()
{
    return Tr::tr("The reply joined your pending review, so nobody else can see it. Finish that review to publish it.");
}

} // namespace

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

} // namespace prdesk
