#include "github/repositorystate.h"

#include "domain/json.h"
#include "domain/tr.h"
#include "github/client.h"
#include "github/decode.h"
#include "github/replyerrors.h"

#include <QMultiMap>
#include <QUrl>

namespace prdesk {

namespace {

/// A repository may keep several templates; the one that a new pull request starts from has the standard name.
void takeTemplates(Repository &repository, const QJsonArray &templates)
{
    QMultiMap<QString, QString> others;
    for (const QJsonValue entry : templates) {
        const QString name = entry[u"filename"].toString().toLower();
        if (repository.pullTemplate.isEmpty() && name.startsWith(u"pull_request_template"))
            repository.pullTemplate = entry[u"body"].toString();
        else if (name.endsWith(u".md") || name.endsWith(u".txt") || !name.contains(u'.'))
            others.insert(name, entry[u"body"].toString());
    }
    repository.otherTemplates = others.values();
}

Permission permissionOfRole(const QString &role)
{
    if (role == u"ADMIN" || role == u"MAINTAIN" || role == u"WRITE")
        return Permission::Write;
    return role == u"TRIAGE" ? Permission::Triage : Permission::Read;
}

/// All but the labels, which come in pages.
RepositoryState decodeRepositoryState(const QJsonObject &data)
{
    const QJsonValue json = data[u"repository"];
    return {.repository = {.nodeId = json[u"id"].toString(),
                           .fullName = json[u"nameWithOwner"].toString(),
                           .defaultBranch = json[u"defaultBranchRef"][u"name"].toString(),
                           .viewer = data[u"viewer"][u"login"].toString(),
                           .permission = permissionOfRole(json[u"viewerPermission"].toString()),
                           .pullCount = json[u"all"][u"totalCount"].toInt(),
                           .openCount = json[u"open"][u"totalCount"].toInt(),
                           .headOid = json[u"defaultBranchRef"][u"target"][u"oid"].toString()},
            .newestUpdate = timeOf(json[u"all"][u"nodes"][0][u"updatedAt"])};
}

Result<QJsonArray> emptyIfWithheld(const Result<QJsonArray> &list)
{
    const bool withheld =
        !list && (list.error().kind == Error::Kind::NotFound || list.error().kind == Error::Kind::Forbidden);
    return withheld ? QJsonArray() : list;
}

} // namespace

Result<RepositoryState> fetchRepository(Client &client, const Task &task)
{
    RepositoryState state;
    QString cursor;
    do {
        const Result<QJsonObject> data = client.query(u"repository"_s, {{u"after"_s, textOrNull(cursor)}}, task);
        PRDESK_TRY(data);
        const QJsonValue json = (*data)[u"repository"];
        if (!json[u"id"].isString())
            return unreadableReply(client.repo().host);
        if (cursor.isEmpty()) {
            state = decodeRepositoryState(*data);
            takeTemplates(state.repository, json[u"pullRequestTemplates"].toArray());
        }
        for (const QJsonObject &label : nodesOf(json[u"labels"])) {
            state.repository.labels.append(
                {label[u"name"].toString(), label[u"color"].toString(), label[u"description"].toString()});
        }
        cursor = nextCursorOf(json[u"labels"]);
    } while (!cursor.isEmpty());
    return state;
}

Result<QStringList> fetchRulesetChecks(Client &client, const QString &branch, const Task &task)
{
    const QString path = u"/rules/branches/"_s + QString::fromLatin1(QUrl::toPercentEncoding(branch));
    const Result<QJsonArray> rules = emptyIfWithheld(client.getAll(path, {}, task));
    PRDESK_TRY(rules);
    QStringList names;
    for (const QJsonValue rule : *rules) {
        for (const QJsonValue check : rule[u"parameters"][u"required_status_checks"].toArray())
            names << check[u"context"].toString();
    }
    names.removeDuplicates();
    return names;
}

Result<QStringList> fetchViewerTeams(Client &client, const QString &organisation, const Task &task)
{
    const Result<QJsonArray> teams = emptyIfWithheld(client.getAllOfViewer(u"/teams"_s, task));
    PRDESK_TRY(teams);
    QStringList names;
    for (const QJsonValue team : *teams) {
        if (team[u"organization"][u"login"].toString().compare(organisation, Qt::CaseInsensitive) != 0)
            continue;
        for (const QJsonValue &slug : {team[u"slug"], team[u"parent"][u"slug"]}) {
            if (slug.isString())
                names << organisation + u'/' + slug.toString();
        }
    }
    names.removeDuplicates();
    return names;
}

} // namespace prdesk
