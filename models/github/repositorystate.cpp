#include "github/repositorystate.h"

#include "domain/json.h"
#include "domain/tr.h"
#include "github/client.h"
#include "github/decode.h"
#include "github/replyerrors.h"

namespace prdesk {

namespace {

/// A repository may keep several templates; the one that a new pull request starts from has the standard name.
QString defaultTemplateIn(const QJsonArray &templates)
{
    for (const QJsonValue entry : templates) {
        if (entry[u"filename"].toString().startsWith(u"pull_request_template", Qt::CaseInsensitive))
            return entry[u"body"].toString();
    }
    return {};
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
                           .pullTemplate = defaultTemplateIn(json[u"pullRequestTemplates"].toArray()),
                           .pullCount = json[u"all"][u"totalCount"].toInt(),
                           .openCount = json[u"open"][u"totalCount"].toInt()},
            .newestUpdate = timeOf(json[u"all"][u"nodes"][0][u"updatedAt"])};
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
        if (cursor.isEmpty())
            state = decodeRepositoryState(*data);
        for (const QJsonObject &label : nodesOf(json[u"labels"])) {
            state.repository.labels.append(
                {label[u"name"].toString(), label[u"color"].toString(), label[u"description"].toString()});
        }
        cursor = nextCursorOf(json[u"labels"]);
    } while (!cursor.isEmpty());
    return state;
}

} // namespace prdesk
