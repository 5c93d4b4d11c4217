#include "demo/answers.h"
#include "demo/checkshapes.h"
#include "demo/reviews.h"
#include "demo/shapes.h"
#include "domain/json.h"
#include "domain/tr.h"

#include <QRegularExpression>

namespace prdesk::demo {

namespace {

QList<Pull> newestFirst(const World &world, QDateTime PullRequest::*time)
{
    QList<Pull> pulls = world.pulls.values();
    std::ranges::stable_sort(pulls, std::greater(), time);
    return pulls;
}

QList<Pull> openPulls(const World &world)
{
    QList<Pull> pulls = newestFirst(world, &PullRequest::createdAt);
    pulls.removeIf([](const Pull &pull) { return pull.state != PullState::Open; });
    return pulls;
}

QJsonObject stampNode(const Pull &pull)
{
    return {{u"number"_s, pull.number}, {u"updatedAt"_s, timeOrNull(pull.updatedAt)}};
}

QJsonObject repositoryNode(const World &world)
{
    const auto described = [](const Label &label) {
        return QJsonObject{{u"name"_s, label.name}, {u"color"_s, label.color}, {u"description"_s, label.description}};
    };
    const QJsonObject file{{u"filename"_s, u"PULL_REQUEST_TEMPLATE.md"_s}, {u"body"_s, world.pullTemplate}};
    const QJsonArray latest{stampNode(newestFirst(world, &PullRequest::updatedAt).first())};
    return {{u"id"_s, u"R_1"_s},
            {u"nameWithOwner"_s, world.repo.fullName()},
            {u"viewerPermission"_s, u"MAINTAIN"_s},
            {u"pullRequestTemplates"_s, QJsonArray{file}},
            {u"labels"_s, connection(jsonArrayOf(world.labels, described))},
            {u"open"_s, only("totalCount", openPulls(world).size())},
            {u"all"_s, QJsonObject{{u"totalCount"_s, world.pulls.size()}, {u"nodes"_s, latest}}}};
}

QJsonValue branchCommitNode(const World &world, const QString &name)
{
    const BranchCommit *commit = world.commit(name);
    if (!commit)
        return {};
    QJsonArray parents;
    if (!commit->parent.isEmpty())
        parents.append(only("oid", commit->parent));
    QJsonArray merged;
    if (commit->number > 0) {
        merged.append(QJsonObject{{u"number"_s, commit->number},
                                  {u"mergedAt"_s, timeOrNull(commit->at)},
                                  {u"mergeCommit"_s, only("oid", commit->oid)}});
    }
    return QJsonObject{{u"oid"_s, commit->oid},
                       {u"committedDate"_s, timeOrNull(commit->at)},
                       {u"messageHeadline"_s, commit->message.section(u'\n', 0, 0)},
                       {u"parents"_s, connection(parents)},
                       {u"associatedPullRequests"_s, connection(merged)},
                       {u"checkSuites"_s, suitesNode(world.jobsOn(commit->oid))}};
}

QJsonValue numberedNode(const World &world, int number)
{
    return world.pulls.contains(number) ? pullNode(world, world.pulls[number]) : QJsonValue();
}

/// The fields that a document repeats under aliases: `p12: pullRequest(number: 12)`, `c0: object(oid: "…")`.
QJsonObject aliasedNodes(const World &world, const QString &document)
{
    static const QRegularExpression field(uR"re((\w+): (?:pullRequest\(number: (\d+)\)|object\(oid: "(\w+)"\)))re"_s);
    QJsonObject nodes;
    for (const QRegularExpressionMatch &match : field.globalMatch(document)) {
        nodes[match.captured(1)] = match.hasCaptured(2) ? numberedNode(world, match.captured(2).toInt())
                                                        : branchCommitNode(world, match.captured(3));
    }
    return nodes;
}

QJsonValue nodeById(const World &world, const QString &operation, const QString &id)
{
    for (const Pull &pull : world.pulls) {
        if (pull.nodeId == id && operation == u"Suites") {
            const QJsonObject head = only("commit", only("checkSuites", suitesNode(world.jobsOn(pull.headOid))));
            return only("commits", connection({head}));
        }
        if (pull.nodeId == id)
            return pullNode(world, pull);
        if (const auto thread = std::ranges::find(pull.threads, id, &ReviewThread::id); thread != pull.threads.end())
            return threadNode(*thread);
    }
    return {};
}

std::optional<QJsonObject> repositoryFields(const World &world, const QString &operation, const QString &document,
                                            const QJsonObject &variables)
{
    const auto named = [](const QString &name) { return only("name", name); };
    if (operation == u"Repository" || operation == u"Access")
        return repositoryNode(world);
    if (operation == u"Pulls" || operation == u"CommitPulls")
        return aliasedNodes(world, document);
    if (operation == u"CommitsUntil") // no commit of the demo has a trailer
        return QJsonObject();
    if (operation == u"OpenPulls")
        return only("pullRequests", connection(jsonArrayOf(openPulls(world), listedNode)));
    if (operation == u"History") {
        const auto whole = [&world](const Pull &pull) { return pullNode(world, pull); };
        return only("pullRequests", connection(jsonArrayOf(newestFirst(world, &PullRequest::createdAt), whole)));
    }
    if (operation == u"Stamps") {
        const auto time = variables[u"order"] == u"CREATED_AT"_s ? &PullRequest::createdAt : &PullRequest::updatedAt;
        return only("pullRequests", connection(jsonArrayOf(newestFirst(world, time), stampNode)));
    }
    if (operation == u"PendingReview")
        return only("pullRequest", pendingReviewNode(world.pulls[variables[u"number"].toInt()]));
    if (operation == u"Mentionable") // everybody in the demo has written something that is cached
        return only("mentionableUsers", connection({}));
    if (operation == u"Issues") {
        QList<LinkedIssue> issues;
        for (const Pull &pull : world.pulls)
            issues += pull.closes;
        return only("issues", connection(jsonArrayOf(issues, issueNode)));
    }
    if (variables.contains(u"number"))
        return only("pullRequest", numberedNode(world, variables[u"number"].toInt()));
    if (operation == u"Label") {
        const auto label = std::ranges::find_if(world.labels, [&variables](const Label &one) {
            return one.name.compare(variables[u"label"].toString(), Qt::CaseInsensitive) == 0;
        });
        return only("label", label == world.labels.end() ? QJsonValue() : labelNode(label->name));
    }
    if (operation == u"TrunkHistory") {
        const QList<BranchCommit> commits =
            world.history(variables[u"oid"].toString()).mid(0, variables[u"count"].toInt());
        const auto node = [&world](const BranchCommit &commit) { return branchCommitNode(world, commit.oid); };
        return only("object", only("history", connection(jsonArrayOf(commits, node))));
    }
    if (operation == u"Refs" || operation == u"Tags") {
        return QJsonObject{{u"tags"_s, connection(jsonArrayOf(world.tags, named))},
                           {u"branches"_s, connection(jsonArrayOf(world.branches, named))}};
    }
    if (operation == u"RangeEnds") {
        return QJsonObject{{u"from"_s, branchCommitNode(world, variables[u"from"].toString())},
                           {u"to"_s, branchCommitNode(world, variables[u"to"].toString())}};
    }
    return std::nullopt;
}

} // namespace

std::optional<QJsonObject> answerQuery(const World &world, const QString &operation, const QString &document,
                                       const QJsonObject &variables)
{
    if (variables.contains(u"ids")) {
        const auto node = [&](const QJsonValue &id) { return nodeById(world, operation, id.toString()); };
        return only("nodes", jsonArrayOf(variables[u"ids"].toArray(), node));
    }
    std::optional<QJsonObject> repository = repositoryFields(world, operation, document, variables);
    if (!repository)
        return std::nullopt;
    repository->insert(u"defaultBranchRef", QJsonObject{{u"name"_s, world.trunk},
                                                        {u"target"_s, only("oid", world.commit(world.trunk)->oid)}});
    return QJsonObject{{u"viewer"_s, only("login", world.viewer)}, {u"repository"_s, *repository}};
}

} // namespace prdesk::demo
