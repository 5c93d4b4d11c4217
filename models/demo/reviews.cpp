#include "demo/reviews.h"

#include "demo/shapes.h"
#include "domain/tr.h"

namespace prdesk::demo {

namespace {

bool addPendingThread(World &world, Pull &pull, const QJsonValue &place)
{
    const auto file = std::ranges::find(pull.stagedFiles, place[u"path"].toString(), &StagedFile::path);
    const Stage side = place[u"side"] == u"LEFT"_s ? Stage::Base : Stage::Head;
    const qsizetype index = file == pull.stagedFiles.end() ? -1 : file->indexOf(place[u"line"].toInt(), side);
    if (index < 0)
        return false;
    Comment opening = world.newComment(pull, world.viewer, QDateTime::currentDateTimeUtc(), place[u"body"].toString());
    opening.pending = true;
    world.startThread(pull, *file, index, opening).originalStartLine = place[u"startLine"].toInt();
    // It belongs to the draft, and needs no review of its own.
    pull.reviews.removeLast();
    return true;
}

void publishDraft(Pull &pull, const QJsonObject &input)
{
    static const QHash<QString, ReviewState> verdicts{{u"APPROVE"_s, ReviewState::Approved},
                                                      {u"REQUEST_CHANGES"_s, ReviewState::ChangesRequested}};
    Review &draft = *std::ranges::find(pull.reviews, ReviewState::Pending, &Review::state);
    draft.state = verdicts.value(input[u"event"].toString(), ReviewState::Commented);
    draft.post.body = input[u"body"].toString();
    for (ReviewThread &thread : pull.threads)
        thread.comments.first().pending = false;
    pull.requests.removeIf([&draft](const ReviewRequest &request) { return request.name == draft.post.author; });
}

} // namespace

QJsonObject pendingReviewNode(const Pull &pull)
{
    QJsonArray comments;
    for (const ReviewThread &thread : pull.threads) {
        if (const Comment &opening = thread.comments.first(); opening.pending) {
            comments << QJsonObject{
                {u"id"_s, opening.id}, {u"path"_s, thread.path}, {u"line"_s, thread.line}, {u"body"_s, opening.body}};
        }
    }
    QJsonArray drafts;
    for (const Review &review : pull.reviews) {
        if (review.state == ReviewState::Pending)
            drafts << QJsonObject{{u"id"_s, review.post.id}, {u"comments"_s, connection(comments)}};
    }
    return {{u"headRefOid"_s, pull.headOid}, {u"reviews"_s, connection(drafts)}};
}

std::optional<QJsonObject> changeReview(World &world, Pull &pull, const QString &operation, const QJsonObject &input)
{
    const bool hasDraft = std::ranges::count(pull.reviews, ReviewState::Pending, &Review::state) > 0;
    if (!hasDraft && (operation == u"AddReview" || operation == u"StartThread")) {
        pull.reviews.append({world.newComment(pull, world.viewer, QDateTime::currentDateTimeUtc(), {}),
                             ReviewState::Pending, pull.headOid});
        int added = 0;
        for (const QJsonValue place : input[u"threads"].toArray())
            added += addPendingThread(world, pull, place) ? 1 : 0;
        if (input.contains(u"event"))
            publishDraft(pull, input);
        return only("addPullRequestReview", only("pullRequestReview", only("comments", only("totalCount", added))));
    }
    if (hasDraft && operation == u"AddThread") {
        const bool added = addPendingThread(world, pull, input);
        return only("addPullRequestReviewThread",
                    only("thread", added ? only("id", pull.threads.last().id) : QJsonValue()));
    }
    if (hasDraft && operation == u"SubmitReview") {
        publishDraft(pull, input);
    } else if (hasDraft && operation == u"DeleteReview") {
        pull.reviews.removeIf([](const Review &review) { return review.state == ReviewState::Pending; });
        pull.threads.removeIf([](const ReviewThread &thread) { return thread.comments.first().pending; });
    } else {
        return std::nullopt;
    }
    return only("done", true);
}

} // namespace prdesk::demo
