#include "github/querytrials.h"

#include "domain/tr.h"
#include "github/client.h"
#include "github/history.h"
#include "github/pullqueries.h"
#include "github/replyerrors.h"
#include "github/repositorystate.h"

#include <QDir>
#include <QRegularExpression>

namespace prdesk {

namespace {

/// A value for each variable that the document requires: by its name where that matters, else by its type.
QJsonObject trialVariables(const QString &document, const Repository &repository, const PullRequest &pull)
{
    const QJsonObject byName{{u"number"_s, pull.number},
                             {u"login"_s, repository.viewer},
                             {u"order"_s, u"UPDATED_AT"_s},
                             {u"label"_s, pull.labels.value(0, u"bug"_s)}};
    const QJsonObject byType{{u"Int"_s, 1},
                             {u"Boolean"_s, true},
                             {u"String"_s, repository.defaultBranch},
                             {u"GitObjectID"_s, pull.headOid},
                             {u"ID"_s, pull.nodeId},
                             {u"[ID!]"_s, QJsonArray{pull.nodeId}}};
    static const QRegularExpression required(uR"(\$(\w+): (\w+|\[\w+!\])!)"_s);
    QJsonObject variables;
    for (const QRegularExpressionMatch &variable : required.globalMatch(document)) {
        const QString name = variable.captured(1);
        variables[name] = byName.contains(name) ? byName[name] : byType[variable.captured(2)];
    }
    return variables;
}

Result<bool> tryDocument(Client &client, const QString &name, const Repository &repository, const PullRequest &pull,
                         const Task &task)
{
    const QString document = graphDocument(name).replace(u"NUMBER"_s, QString::number(pull.number));
    const Result<GraphReply> reply = client.queryPartly(document, trialVariables(document, repository, pull), task);
    PRDESK_TRY(reply);
    for (const GraphError &error : reply->errors) {
        if (!isWithheld(error) && error.type != u"INSUFFICIENT_SCOPES")
            return errorOfGraph(error, client.repo());
    }
    return reply->errors.isEmpty();
}

} // namespace

QStringList readQueries()
{
    static const QRegularExpression query(uR"(\bquery \w+)"_s);
    QStringList names;
    for (const QFileInfo &file : QDir(u":/queries"_s).entryInfoList(QDir::Files, QDir::Name)) {
        if (graphDocument(file.baseName()).contains(query))
            names << file.baseName();
    }
    return names;
}

QList<QueryTrial> queryTrials(Client &client, const Repository &repository, const PullRequest &pull, const Task &task)
{
    QList<QueryTrial> trials;
    for (const QString &name : readQueries())
        trials.append({name, [&, name] { return tryDocument(client, name, repository, pull, task); }});
    trials.append({u"landed"_s, [&]() -> Result<bool> {
                       PRDESK_TRY(fetchMergedPulls(client, {pull.headOid}, task));
                       return true;
                   }});
    trials.append({u"earlier-work"_s, [&]() -> Result<bool> {
                       return !fetchEarlierWork(client, {{pull.author, pull.createdAt}}, task).isEmpty();
                   }});
    trials.append({u"rulesets"_s, [&]() -> Result<bool> {
                       PRDESK_TRY(fetchRulesetChecks(client, pull.base, task));
                       return true;
                   }});
    return trials;
}

} // namespace prdesk
