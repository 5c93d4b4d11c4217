#include "demo/answers.h"
#include "demo/reviews.h"
#include "demo/shapes.h"
#include "domain/tr.h"

namespace prdesk::demo {

namespace {

/// What a mutation's input names: a pull request, or a thread or post of one.
struct Subject
{
    Pull *pull = nullptr;
    ReviewThread *thread = nullptr;
    Comment *post = nullptr;
};

Subject subjectOf(World &world, const QJsonObject &input)
{
    const auto isNamed = [&input](const QString &id) {
        return std::find(input.begin(), input.end(), id) != input.end();
    };
    const auto postAmong = [&isNamed](QList<Comment> &posts) {
        const auto found = std::ranges::find_if(posts, isNamed, &Comment::id);
        return found == posts.end() ? nullptr : &*found;
    };
    for (Pull &pull : world.pulls) {
        if (Comment *post = postAmong(pull.comments); post || isNamed(pull.nodeId))
            return {&pull, nullptr, post};
        for (ReviewThread &thread : pull.threads) {
            if (Comment *post = postAmong(thread.comments); post || isNamed(thread.id))
                return {&pull, &thread, post};
        }
        for (Review &review : pull.reviews) {
            if (isNamed(review.post.id))
                return {&pull, nullptr, &review.post};
        }
    }
    return {};
}

void changeLabels(Pull &pull, const QJsonArray &ids, bool add)
{
    for (const QJsonValue id : ids) {
        const QString name = id.toString().section(u'_', 1);
        if (!add)
            pull.labels.removeAll(name);
        else if (!pull.labels.contains(name))
            pull.labels.append(name);
    }
}

} // namespace

std::optional<QJsonObject> applyMutation(World &world, const QString &operation, const QJsonObject &input)
{
    const Subject subject = subjectOf(world, input);
    if (!subject.pull)
        return std::nullopt;
    Pull &pull = *subject.pull;
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const Comment post = world.newComment(pull, world.viewer, now, input[u"body"].toString());

    // Empty data would read as a time-out.
    std::optional<QJsonObject> data = only("done", true);
    if (subject.post && operation.startsWith(u"Edit")) {
        subject.post->body = post.body;
    } else if (subject.thread && operation == u"DeleteLineComment") {
        subject.thread->comments.removeIf([&input](const Comment &one) { return input[u"id"] == one.id; });
        pull.threads.removeIf([](const ReviewThread &thread) { return thread.comments.isEmpty(); });
    } else if (subject.thread && operation == u"Reply") {
        subject.thread->comments.append(post);
        data = only("addPullRequestReviewThreadReply", only("comment", only("state", u"SUBMITTED"_s)));
    } else if (subject.thread) {
        subject.thread->resolved = operation == u"Resolve";
        subject.thread->resolvedBy = world.viewer;
    } else if (operation == u"AddComment") {
        pull.comments.append(post);
    } else if (operation == u"MarkViewed") {
        pull.viewed.insert(input[u"path"].toString());
    } else if (operation == u"UnmarkViewed") {
        pull.viewed.remove(input[u"path"].toString());
    } else if (operation == u"EditBody") {
        pull.body = post.body;
    } else if (input.contains(u"labelIds")) {
        changeLabels(pull, input[u"labelIds"].toArray(), operation == u"AddLabels");
    } else {
        data = changeReview(world, pull, operation, input);
    }
    if (data && !operation.endsWith(u"Viewed"))
        pull.updatedAt = now;
    return data;
}

} // namespace prdesk::demo
