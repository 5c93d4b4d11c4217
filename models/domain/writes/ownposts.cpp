#include "domain/writes/ownposts.h"

#include "domain/tr.h"
#include "domain/writes/kinds.h"

#include <algorithm>

namespace prdesk {

namespace {

/// A post, with the mutations for its type.
struct OwnPost
{
    QString body;
    QString edit;
    QString idField; ///< of the edit's input
    QString remove;
};

/// GitHub would let a maintainer change anybody's, so the author is checked here.
std::optional<OwnPost> findOwnPost(const PullRequest &pull, const QString &id, const QString &viewer)
{
    const auto isIt = [&](const Comment &post) { return post.id == id && post.author == viewer; };
    for (const Comment &post : pull.comments) {
        if (isIt(post))
            return OwnPost{post.body, u"editcomment"_s, u"id"_s, u"deletecomment"_s};
    }
    for (const Review &review : pull.reviews) {
        if (isIt(review.post))
            return OwnPost{review.post.body, u"editreview"_s, u"pullRequestReviewId"_s};
    }
    for (const ReviewThread &thread : pull.threads) {
        for (const Comment &post : thread.comments) {
            if (isIt(post))
                return OwnPost{post.body, u"editlinecomment"_s, u"pullRequestReviewCommentId"_s,
                               u"deletelinecomment"_s};
        }
    }
    return std::nullopt;
}

} // namespace

QString EditPost::description() const
{
    return Tr::tr("Edit your comment on #%1").arg(number);
}

Result<WritePlan> EditPost::plan(WriteApi &github, const EarlierAttempt &) const
{
    const Result<PullRequest> pull = github.pull(number);
    PRDESK_TRY(pull);
    const std::optional<OwnPost> own = findOwnPost(*pull, post, github.viewer());
    if (own && isSamePostedText(own->body, text))
        return WritePlan{};
    if (!own || !isSamePostedText(own->body, previousText))
        return Error{Error::Kind::Refused,
                     Tr::tr("The comment was edited or deleted on GitHub meanwhile, so it was left alone.")};
    return WritePlan{github.mutation(own->edit, {{own->idField, post}, {u"body"_s, text}})};
}

QString DeletePost::description() const
{
    return Tr::tr("Delete your comment on #%1").arg(number);
}

Result<WritePlan> DeletePost::plan(WriteApi &github, const EarlierAttempt &) const
{
    const Result<PullRequest> pull = github.pull(number);
    PRDESK_TRY(pull);
    const QString mutation = findOwnPost(*pull, post, github.viewer()).value_or(OwnPost()).remove;
    return mutation.isEmpty() ? WritePlan{} : WritePlan{github.mutation(mutation, {{u"id"_s, post}})};
}

bool changesOneOf(const Write &write, const QList<Comment> &posts)
{
    const auto *edit = write.as<EditPost>();
    const auto *deletion = write.as<DeletePost>();
    return (edit || deletion) && std::ranges::count(posts, edit ? edit->post : deletion->post, &Comment::id) > 0;
}

} // namespace prdesk
