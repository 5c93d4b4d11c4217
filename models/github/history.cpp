#include "github/history.h"

#include "domain/json.h"
#include "domain/text.h"
#include "domain/tr.h"
#include "github/client.h"
#include "github/decode.h"
#include "github/replyerrors.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace prdesk {
namespace {

constexpr qsizetype commitsPerPage = 100;

/// Ids go into paths, queries and links, so nothing else may pass for one.
bool isCommitOid(const QString &text)
{
    static const QRegularExpression oid(uR"(\A[0-9a-f]{40,64}\z)"_s);
    return oid.match(text).hasMatch();
}

QStringList refNames(const QJsonValue &connection)
{
    QStringList names;
    for (const QJsonObject &node : nodesOf(connection))
        names.append(node[u"name"].toString());
    return names;
}

constexpr qsizetype enoughReleaseTags = 20;

/// GitHub cannot filter by a pattern, but it can by a part of the name.
Result<QStringList> searchReleaseTags(Client &client, const QRegularExpression &releaseTag, const QString &holding,
                                      const Task &task)
{
    constexpr int mostPages = 100;
    QStringList tags;
    QString cursor;
    for (int page = 0; page < mostPages && tags.size() < enoughReleaseTags; ++page) {
        const Result<QJsonObject> data =
            client.query(u"tags"_s, {{u"holding"_s, holding}, {u"after"_s, textOrNull(cursor)}}, task);
        PRDESK_TRY(data);
        const QJsonValue connection = (*data)[u"repository"][u"tags"];
        tags += refNames(connection).filter(releaseTag);
        cursor = nextCursorOf(connection);
        if (cursor.isEmpty())
            break;
    }
    return tags;
}

RangeEnd rangeEndOf(QJsonValue object)
{
    while (std::as_const(object)[u"target"].isObject())
        object = std::as_const(object)[u"target"];
    const QString oid = std::as_const(object)[u"oid"].toString();
    if (!isCommitOid(oid))
        return {};
    return {oid, timeOf(std::as_const(object)[u"committedDate"])};
}

RangeCommit rangeCommitOf(const QJsonValue &json)
{
    const QJsonValue git = json[u"commit"];
    const QString login = json[u"author"][u"login"].toString();
    RangeCommit commit = readCommitMessage(git[u"message"].toString());
    commit.oid = json[u"sha"].toString();
    commit.at = timeOf(git[u"committer"][u"date"]);
    commit.author = inertLine(login.isEmpty() ? git[u"author"][u"name"].toString() : login);
    commit.byAccount = !login.isEmpty() && !login.endsWith(u"[bot]");
    commit.merge = json[u"parents"].toArray().size() > 1;
    return commit;
}

QString commitPullsDocument(const QStringList &oids)
{
    QString fields;
    for (qsizetype index = 0; index < oids.size(); ++index)
        fields += uR"( c%1: object(oid: "%2") { ...Landed })"_s.arg(QString::number(index), oids[index]);
    return u"query CommitPulls($owner: String!, $name: String!) { repository(owner: $owner, name: $name) {"_s + fields
           + u" } }\n"_s + graphDocument(u"landed"_s);
}

QList<MergedPull> mergedPullsOf(const QJsonValue &commit)
{
    QMultiMap<QString, MergedPull> byTime;
    for (const QJsonValue node : commit[u"associatedPullRequests"][u"nodes"].toArray()) {
        if (node[u"mergedAt"].isString())
            byTime.insert(node[u"mergedAt"].toString(),
                          {node[u"number"].toInt(), node[u"mergeCommit"][u"oid"].toString()});
    }
    return byTime.values();
}

} // namespace

Result<RepoRefs> fetchRefs(Client &client, const QRegularExpression &releaseTag, const Task &task)
{
    const Result<QJsonObject> data = client.query(u"refs"_s, {}, task);
    PRDESK_TRY(data);
    const QJsonValue repository = (*data)[u"repository"];
    const QStringList newest = refNames(repository[u"tags"]);
    QStringList tags = newest.filter(releaseTag);
    if (tags.size() < enoughReleaseTags && !nextCursorOf(repository[u"tags"]).isEmpty()) {
        Result<QStringList> older = searchReleaseTags(client, releaseTag, u"."_s, task);
        if (older && older->isEmpty())
            older = searchReleaseTags(client, releaseTag, u"v"_s, task);
        PRDESK_TRY(older);
        tags += *older;
    }
    tags += newest;
    tags.removeDuplicates();
    return RepoRefs{.trunk = repository[u"defaultBranchRef"][u"name"].toString(),
                    .tags = tags,
                    .branches = refNames(repository[u"branches"])};
}

Result<RangeEnds> fetchRangeEnds(Client &client, const QString &from, const QString &to, const Task &task)
{
    const Result<QJsonObject> data = client.query(u"rangeends"_s, {{u"from"_s, from}, {u"to"_s, to}}, task);
    PRDESK_TRY(data);
    const QJsonValue repository = (*data)[u"repository"];
    return RangeEnds{.from = rangeEndOf(repository[u"from"]),
                     .to = rangeEndOf(repository[u"to"]),
                     .trunk = repository[u"defaultBranchRef"][u"name"].toString()};
}

Result<CommitsAhead> fetchCommitsAhead(Client &client, const QString &baseOid, const QString &headOid, const Task &task)
{
    CommitsAhead ahead;
    QSet<QString> seen;
    qsizetype total = 0;
    for (int page = 1; page == 1 || seen.size() < total; ++page) {
        task.report(Tr::tr("Fetching commits"), seen.size(), total);
        const Result<QJsonValue> reply =
            client.get(u"/compare/%1...%2?per_page=%3&page=%4"_s.arg(baseOid, headOid, QString::number(commitsPerPage),
                                                                     QString::number(page)),
                       task);
        PRDESK_TRY(reply);
        if (page == 1) {
            total = (*reply)[u"total_commits"].toInteger(-1);
            ahead.behind = (*reply)[u"behind_by"].toInteger();
        }
        if (total < 0)
            return Error{Error::Kind::BadResponse, Tr::tr("GitHub did not say how many commits the range has.")};

        const qsizetype before = seen.size();
        for (const QJsonValue json : (*reply)[u"commits"].toArray()) {
            if (const RangeCommit commit = rangeCommitOf(json); isCommitOid(commit.oid) && !seen.contains(commit.oid)) {
                seen.insert(commit.oid);
                ahead.commits.append(commit);
            }
        }
        if (seen.size() == before && before < total) {
            return Error{Error::Kind::BadResponse,
                         Tr::tr("GitHub listed only %1 of %2 commits. Try again, or split the range in two.")
                             .arg(QString::number(before), QString::number(total))};
        }
    }
    return ahead;
}

Result<QHash<QString, QList<MergedPull>>> fetchMergedPulls(Client &client, const QStringList &oids, const Task &task)
{
    QHash<QString, QList<MergedPull>> found;
    qsizetype batchSize = commitsPerPage;
    for (qsizetype done = 0; done < oids.size();) {
        task.report(Tr::tr("Matching commits to pull requests"), done, oids.size());
        const QStringList batch = oids.mid(done, batchSize);
        Result<GraphReply> reply = client.queryPartly(commitPullsDocument(batch), {}, task);
        if (reply && !reply->errors.isEmpty())
            reply = errorOfGraph(reply->errors.first(), client.repo());
        if (!reply && reply.error().kind == Error::Kind::TimedOut && batch.size() > 1) {
            batchSize = batch.size() / 2;
            continue;
        }
        PRDESK_TRY(reply);
        const QJsonObject repository = reply->data.value(u"repository").toObject();
        for (qsizetype index = 0; index < batch.size(); ++index)
            found.insert(batch[index], mergedPullsOf(repository[u'c' + QString::number(index)]));
        done += batch.size();
    }
    return found;
}

QList<bool> fetchEarlierWork(Client &client, const QList<EarlierWork> &questions, const Task &task)
{
    constexpr qsizetype searchesPerQuery = 25;
    QList<bool> answers;
    while (answers.size() < questions.size()) {
        task.report(Tr::tr("Looking for first-time contributors"), answers.size(), questions.size());
        QStringList parameters;
        QString fields;
        QJsonObject variables;
        for (const EarlierWork &question : questions.mid(answers.size(), searchesPerQuery)) {
            const QString name = u'q' + QString::number(parameters.size());
            const QString state = question.landedByClosing ? u"closed"_s : u"merged"_s;
            parameters.append(u"$%1: String!"_s.arg(name));
            fields += u" %1: search(type: ISSUE, first: 1, query: $%1) { issueCount }"_s.arg(name);
            variables.insert(name, u"repo:%1 is:pr is:%2 author:%3 %2:<%4"_s.arg(
                                       client.repo().fullName(), state, question.author, isoTime(question.before)));
        }
        const Result<GraphReply> reply =
            client.queryPartly(u"query EarlierWork(%1) {%2 }"_s.arg(parameters.join(u", "), fields), variables, task);
        for (qsizetype index = 0; index < parameters.size(); ++index) {
            const QJsonValue count =
                reply ? reply->data.value(u'q' + QString::number(index))[u"issueCount"] : QJsonValue();
            if (!count.isDouble())
                return answers;
            answers.append(count.toInt() > 0);
        }
    }
    return answers;
}

} // namespace prdesk
