#include "demo/answers.h"
#include "demo/shapes.h"
#include "domain/tr.h"

namespace prdesk::demo {

namespace {

/// What a mutation's input names: a pull request, or a thread of one.
struct Subject
{
    Pull *pull = nullptr;
    ReviewThread *thread = nullptr;
};

Subject subjectOf(World &world, const QJsonObject &input)
{
    const auto isNamed = [&input](const QString &id) {
        return std::find(input.begin(), input.end(), id) != input.end();
    };
    for (Pull &pull : world.pulls) {
        if (isNamed(pull.nodeId) || std::ranges::any_of(pull.comments, isNamed, &Comment::id))
            return {&pull};
        for (ReviewThread &thread : pull.threads) {
            if (isNamed(thread.id))
                return {&pull, &thread};
        }
    }
    return {};
}

bool addReview(World &world, Pull &pull, const QJsonObject &input, const Comment &post)
{
    for (const QJsonValue thread : input[u"threads"].toArray()) {
        const auto file = std::ranges::find(pull.stagedFiles, thread[u"path"].toString(), &StagedFile::path);
        const Stage side = thread[u"side"] == u"LEFT"_s ? Stage::Base : Stage::Head;
        const qsizetype index = file == pull.stagedFiles.end() ? -1 : file->indexOf(thread[u"line"].toInt(), side);
        if (index < 0)
            return false;
        world.startThread(pull, *file, index, world.newComment(pull, post.author, post.at, thread[u"body"].toString()));
    }
    static const QHash<QString, ReviewState> verdicts{{u"APPROVE"_s, ReviewState::Approved},
                                                      {u"REQUEST_CHANGES"_s, ReviewState::ChangesRequested}};
    pull.reviews.append({post, verdicts.value(input[u"event"].toString(), ReviewState::Commented), pull.headOid});
    pull.requests.removeIf([&post](const ReviewRequest &request) { return request.name == post.author; });
    return true;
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

    if (subject.thread && operation == u"Reply") {
        subject.thread->comments.append(post);
    } else if (subject.thread) {
        subject.thread->resolved = operation == u"Resolve";
        subject.thread->resolvedBy = world.viewer;
    } else if (operation == u"AddComment") {
        pull.comments.append(post);
    } else if (operation == u"EditComment") {
        std::ranges::find(pull.comments, input[u"id"].toString(), &Comment::id)->body = post.body;
    } else if (operation == u"EditBody") {
        pull.body = post.body;
    } else if (input.contains(u"labelIds")) {
        changeLabels(pull, input[u"labelIds"].toArray(), operation == u"AddLabels");
    } else if (operation != u"AddReview" || !addReview(world, pull, input, post)) {
        return std::nullopt;
    }
    pull.updatedAt = now;
    return only("addPullRequestReviewThreadReply", only("comment", only("state", u"SUBMITTED"_s)));
}

} // namespace prdesk::demo
