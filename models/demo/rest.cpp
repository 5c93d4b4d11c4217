#include "demo/answers.h"
#include "demo/contents.h"
#include "demo/releases.h"
#include "demo/shapes.h"
#include "domain/json.h"
#include "domain/tr.h"

#include <QJsonDocument>
#include <QUrlQuery>

namespace prdesk::demo {

namespace {

HttpReply notFound()
{
    return jsonReply(only("message", u"Not Found"_s), 404);
}

QJsonArray filesJson(const Pull &pull, Stage from, Stage to)
{
    return jsonArrayOf(changesOf(pull, from, to), [](const FileChange &file) {
        return QJsonObject{{u"filename"_s, file.path},
                           {u"status"_s, file.status},
                           {u"additions"_s, file.additions},
                           {u"deletions"_s, file.deletions},
                           {u"patch"_s, file.patch}};
    });
}

QJsonObject branchCommitJson(const BranchCommit &commit)
{
    const QJsonObject git{{u"message"_s, commit.message},
                          {u"author"_s, only("name", commit.author)},
                          {u"committer"_s, only("date", timeOrNull(commit.at))}};
    return {{u"sha"_s, commit.oid},
            {u"author"_s, only("login", commit.author)},
            {u"parents"_s, QJsonArray{only("sha", commit.parent)}},
            {u"commit"_s, git}};
}

QJsonObject compareStages(const std::optional<StagedCommit> &from, const StagedCommit &to)
{
    const bool ahead = from && (from->stage != Stage::FirstCommit || !to.pull->isRebased());
    return {{u"status"_s, ahead ? u"ahead"_s : u"diverged"_s},
            {u"merge_base_commit"_s, only("sha", mergeBaseOf(to))},
            {u"files"_s, filesJson(*to.pull, ahead ? from->stage : baseOfStage(to.stage), to.stage)}};
}

HttpReply compare(const World &world, const QString &from, const QString &to)
{
    if (const std::optional<StagedCommit> staged = stagedCommit(world, to))
        return jsonReply(compareStages(stagedCommit(world, from), *staged));
    QList<BranchCommit> behind = world.history(from);
    QList<BranchCommit> ahead = world.history(to);
    if (behind.isEmpty() || ahead.isEmpty())
        return notFound();
    while (!behind.isEmpty() && !ahead.isEmpty() && behind.last().oid == ahead.last().oid) {
        behind.removeLast();
        ahead.removeLast();
    }
    std::ranges::reverse(ahead);
    return jsonReply(QJsonObject{{u"total_commits"_s, ahead.size()},
                                 {u"behind_by"_s, behind.size()},
                                 {u"commits"_s, jsonArrayOf(ahead, branchCommitJson)}});
}

QJsonObject jobJson(const Job &job)
{
    return {{u"id"_s, job.id},
            {u"name"_s, job.name},
            {u"run_attempt"_s, job.attempt},
            {u"status"_s, job.finished ? u"completed"_s : job.outcome.toLower()},
            {u"conclusion"_s, job.finished ? job.outcome.toLower() : QJsonValue()},
            {u"started_at"_s, timeOrNull(job.startedAt)},
            {u"completed_at"_s, timeOrNull(job.completedAt)},
            {u"html_url"_s, job.url}};
}

/// A run stands as its newest job does.
QJsonObject runJson(const Job &newest)
{
    QJsonObject run = jobJson(newest);
    run[u"id"] = newest.runId;
    run[u"name"] = newest.workflow;
    run[u"event"] = newest.event;
    return run;
}

void rerunFailed(World &world, const QList<Job> &run)
{
    QMap<QString, Job> newest;
    for (const Job &job : run)
        newest.insert(job.name, job);
    for (const Job &job : std::as_const(newest)) {
        if (job.finished && job.outcome != u"SUCCESS")
            world.runAgain(job, QDateTime::currentDateTimeUtc());
    }
}

HttpReply answerActions(World &world, const HttpRequest &request, const QStringList &parts)
{
    const qint64 id = parts.value(2).toLongLong();
    const QString leaf = parts.value(3);
    if (parts.size() == 2) {
        QMap<qint64, Job> runs;
        for (const Job &job : world.jobsOn(QUrlQuery(request.url).queryItemValue(u"head_sha"_s)))
            runs.insert(job.runId, job);
        return jsonReply(only("workflow_runs", jsonArrayOf(runs, runJson)));
    }
    const QList<Job> jobs = world.jobsWhere(parts[1] == u"jobs" ? &Check::id : &Check::runId, id);
    if (jobs.isEmpty())
        return notFound();
    if (leaf == u"logs" && jobs.first().story->has(u"expired"))
        return jsonReply(only("message", u"Gone"_s), 410);
    if (leaf == u"logs")
        return {302, {{"location", "https://logs.invalid/" + QByteArray::number(id)}}};
    if (leaf == u"jobs")
        return jsonReply(only("jobs", jsonArrayOf(jobs, jobJson)));
    if (leaf == u"artifacts")
        return jsonReply(only("artifacts", QJsonArray()));
    if (leaf == u"rerun-failed-jobs") {
        rerunFailed(world, jobs);
        return jsonReply(QJsonObject(), 201);
    }
    return leaf.isEmpty() ? jsonReply(runJson(jobs.last())) : notFound();
}

} // namespace

HttpReply jsonReply(const QJsonValue &json, int status)
{
    const QJsonDocument document = json.isArray() ? QJsonDocument(json.toArray()) : QJsonDocument(json.toObject());
    return {status, {{"content-type", "application/json"}}, document.toJson(QJsonDocument::Compact)};
}

HttpReply answerRest(World &world, const HttpRequest &request, const QString &path)
{
    const QStringList parts = path.split(u'/', Qt::SkipEmptyParts);
    const QString root = parts.value(0);
    const QString name = parts.value(1);
    if (root == u"actions" && parts.size() > 1)
        return answerActions(world, request, parts);
    if (root == u"releases")
        return answerReleases(world, request, name);
    if (root == u"compare")
        return compare(world, path.section(u'/', 2).section(u"..."_s, 0, 0), path.section(u"..."_s, 1));
    if (root == u"labels" && request.isWrite) {
        const QJsonObject label = QJsonDocument::fromJson(request.body).object();
        world.labels.append({label[u"name"].toString(), label[u"color"].toString(u"ededed"_s)});
        return jsonReply(label, 201);
    }
    if (const std::optional<StagedCommit> commit = root == u"commits" ? stagedCommit(world, name) : std::nullopt) {
        const bool isFirst = commit->stage == Stage::FirstCommit || commit->pull->isRebased();
        const Stage parent = isFirst ? baseOfStage(commit->stage) : Stage::FirstCommit;
        return jsonReply(only("files", filesJson(*commit->pull, parent, commit->stage)));
    }
    if (root != u"pulls" || request.isWrite || !world.pulls.contains(name.toInt()))
        return notFound();
    const Pull &pull = world.pulls[name.toInt()];
    const QJsonArray files = filesJson(pull, Stage::Base, Stage::Head);
    if (parts.value(2) == u"files")
        return jsonReply(files);
    return jsonReply(QJsonObject{{u"head"_s, only("sha", pull.headOid)}, {u"changed_files"_s, files.size()}});
}

} // namespace prdesk::demo
