#include "github/writes.h"

#include "domain/tr.h"
#include "github/decode.h"
#include "github/pullfetcher.h"
#include "github/repositorystate.h"

namespace prdesk {

namespace {

using Kind = Write::Kind;

QString swallowedReply()
{
    return Tr::tr("The reply joined your pending review, so nobody else can see it. Submit that review on GitHub.");
}

/// GitHub trims what is posted, and may change its line endings.
QString comparable(QString text)
{
    return text.remove(u'\r').trimmed();
}

/// The posts that are just what this write would make.
QList<Comment> postsLike(const Write &write, const PullRequest &pull, const QString &viewer)
{
    QList<Comment> posts = write.kind == Kind::Comment ? pull.comments : QList<Comment>();
    for (const ReviewThread &thread : pull.threads) {
        if (write.kind == Kind::Reply && thread.id == write.thread)
            posts << thread.comments;
        else if (write.kind == Kind::StartThread && thread.path == write.path)
            posts << thread.comments.mid(0, 1);
    }
    for (const Review &review : pull.reviews) {
        if (write.kind == Kind::Review && (review.state == write.verdict || review.state == ReviewState::Dismissed))
            posts << review.post;
    }
    posts.removeIf(
        [&](const Comment &post) { return post.author != viewer || comparable(post.body) != comparable(write.text); });
    return posts;
}

QJsonObject reviewInput(const Write &write, const PullRequest &pull)
{
    QJsonObject input{{u"pullRequestId"_s, pull.nodeId}, {u"event"_s, u"COMMENT"_s}};
    if (!write.commit.isEmpty())
        input[u"commitOID"] = write.commit;
    if (write.kind == Kind::StartThread) {
        input[u"threads"] = QJsonArray{QJsonObject{{u"path"_s, write.path},
                                                   {u"line"_s, write.line},
                                                   {u"side"_s, write.onOldSide ? u"LEFT"_s : u"RIGHT"_s},
                                                   {u"body"_s, write.text}}};
        return input;
    }
    if (write.verdict != ReviewState::Commented)
        input[u"event"] = write.verdict == ReviewState::Approved ? u"APPROVE"_s : u"REQUEST_CHANGES"_s;
    input[u"body"] = write.text;
    return input;
}

} // namespace

WritePlan::Send WritePlanner::mutation(const QString &name, const QJsonObject &input)
{
    return [this, name, input]() -> Result<QString> {
        const Result<QJsonObject> data = m_client.mutate(name, input, m_task);
        PRDESK_TRY(data);
        const bool swallowed = (*data)[u"addPullRequestReviewThreadReply"][u"comment"][u"state"] == u"PENDING"_s;
        return swallowed ? swallowedReply() : QString();
    };
}

WritePlan::Send WritePlanner::post(const QString &path, const QJsonObject &body)
{
    return [this, path, body]() -> Result<QString> {
        PRDESK_TRY(m_client.write("POST", path, body, m_task));
        return QString();
    };
}

Result<WritePlan> WritePlanner::planPost(const Write &write, const std::optional<QStringList> &before)
{
    if (m_viewer.isEmpty()) {
        const Result<RepositoryState> state = fetchRepository(m_client, m_task);
        PRDESK_TRY(state);
        m_viewer = state->repository.viewer;
    }
    QList<int> numbers{write.number};
    const Result<PullBatch> batch = PullFetcher(m_client, m_task).fetch(numbers);
    PRDESK_TRY(batch);
    if (!batch->failed.isEmpty())
        return batch->failed.first();
    if (batch->pulls.isEmpty())
        return Error{Error::Kind::NotFound, Tr::tr("Pull request #%1 is no longer on GitHub.").arg(write.number)};
    const PullRequest &pull = batch->pulls.first().pull;

    // The user may well have written the same words before, so only a post that is new since the attempt counts.
    WritePlan plan;
    for (const Comment &post : postsLike(write, pull, m_viewer)) {
        if (before && !before->contains(post.id))
            return WritePlan{.remark = post.pending ? swallowedReply() : QString()};
        plan.before << post.id;
    }
    if (write.kind == Kind::Reply)
        plan.send = mutation(u"reply"_s, {{u"pullRequestReviewThreadId"_s, write.thread}, {u"body"_s, write.text}});
    else if (write.kind == Kind::Comment)
        plan.send = mutation(u"addcomment"_s, {{u"subjectId"_s, pull.nodeId}, {u"body"_s, write.text}});
    else
        plan.send = mutation(u"addreview"_s, reviewInput(write, pull));
    return plan;
}

Result<QJsonObject> WritePlanner::editable(int number)
{
    const Result<QJsonObject> data = m_client.query(u"editable"_s, {{u"number"_s, number}}, m_task);
    PRDESK_TRY(data);
    return (*data)[u"repository"][u"pullRequest"].toObject();
}

/// Empty if the repository has no such label.
Result<QString> WritePlanner::labelId(const QString &name)
{
    QString &id = m_labelIds[name.toCaseFolded()];
    if (id.isEmpty()) {
        const Result<QJsonObject> data = m_client.query(u"label"_s, {{u"label"_s, name}}, m_task);
        PRDESK_TRY(data);
        id = (*data)[u"repository"][u"label"][u"id"].toString();
    }
    return id;
}

// By id, since adding by name would create a label for every typing mistake.
Result<WritePlan> WritePlanner::planLabels(const Write &write, const std::optional<QStringList> &before)
{
    const Result<QJsonObject> pull = editable(write.number);
    PRDESK_TRY(pull);
    QHash<QString, QString> carried;
    for (const QJsonObject &label : nodesOf((*pull)[u"labels"]))
        carried.insert(label[u"name"].toString().toCaseFolded(), label[u"id"].toString());

    const bool adding = write.kind == Kind::AddLabels;
    WritePlan plan{.before = before.value_or(QStringList())};
    QJsonArray ids;
    for (const QString &name : write.labels) {
        if (carried.contains(name.toCaseFolded()) == adding)
            continue;
        const Result<QString> id = adding ? labelId(name) : carried.value(name.toCaseFolded());
        PRDESK_TRY(id);
        if (id->isEmpty())
            return Error{Error::Kind::Refused, Tr::tr("The repository has no label “%1”.").arg(name)};
        ids << *id;
        plan.before << name;
    }
    plan.before.removeDuplicates();
    if (!ids.isEmpty())
        plan.send = mutation(adding ? u"addlabels"_s : u"removelabels"_s,
                             {{u"labelableId"_s, (*pull)[u"id"]}, {u"labelIds"_s, ids}});
    return plan;
}

Result<WritePlan> WritePlanner::planNewLabel(const Write &write)
{
    const Result<QString> id = labelId(write.labels.value(0));
    PRDESK_TRY(id);
    if (!id->isEmpty())
        return WritePlan{};
    return WritePlan{post(u"/labels"_s, {{u"name"_s, write.labels.value(0)}, {u"color"_s, u"ededed"_s}}), write.labels};
}

Result<WritePlan> WritePlanner::planBody(const Write &write)
{
    const Result<QJsonObject> pull = editable(write.number);
    PRDESK_TRY(pull);
    const QString body = (*pull)[u"body"].toString();
    // GitHub may have trimmed what it was sent, but a fix may also consist of white space alone.
    const bool differsInWords = comparable(write.text) != comparable(write.previousText);
    const auto isNow = [&](const QString &text) {
        return body == text || (differsInWords && body.trimmed() == text.trimmed());
    };
    if (isNow(write.text))
        return WritePlan{};
    if (!isNow(write.previousText))
        return Error{Error::Kind::Refused,
                     Tr::tr("The description of #%1 was edited meanwhile, so it was left alone.").arg(write.number)};
    return WritePlan{mutation(u"editbody"_s, {{u"pullRequestId"_s, (*pull)[u"id"]}, {u"body"_s, write.text}})};
}

Result<WritePlan> WritePlanner::planRerun(const Write &write, const std::optional<QStringList> &before)
{
    const QString path = u"/actions/runs/%1"_s.arg(write.runId);
    const Result<QJsonValue> run = m_client.get(path, m_task);
    PRDESK_TRY(run);
    const QStringList attempt{QString::number((*run)[u"run_attempt"].toInt())};
    if (before && *before != attempt)
        return WritePlan{};
    return WritePlan{post(path + u"/rerun-failed-jobs"_s, {}), attempt};
}

Result<WritePlan> WritePlanner::plan(const Write &write, const std::optional<QStringList> &before)
{
    switch (write.kind) {
    case Kind::Resolve:
    case Kind::Unresolve:
        // Doing either twice is harmless.
        return WritePlan{
            mutation(write.kind == Kind::Resolve ? u"resolve"_s : u"unresolve"_s, {{u"threadId"_s, write.thread}})};
    case Kind::AddLabels:
    case Kind::RemoveLabel:
        return planLabels(write, before);
    case Kind::CreateLabel:
        return planNewLabel(write);
    case Kind::EditBody:
        return planBody(write);
    case Kind::RerunFailed:
        return planRerun(write, before);
    case Kind::Reply:
    case Kind::Comment:
    case Kind::StartThread:
    case Kind::Review:
        break;
    }
    return planPost(write, before);
}

} // namespace prdesk
