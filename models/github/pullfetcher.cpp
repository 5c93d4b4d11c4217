#include "github/pullfetcher.h"

#include "domain/json.h"
#include "domain/tr.h"
#include "github/actions.h"
#include "github/decode.h"
#include "github/replyerrors.h"

#include <QSet>

namespace prdesk {

namespace {

using Depth = PullRequest::Depth;

constexpr qint64 settlingSeconds = 2;

/// Most pull requests have few threads, and asking for comments under many is what costs points.
QJsonObject depthVariables(const PageSize &size, Depth depth)
{
    const bool full = depth == Depth::Full;
    return {{u"inner"_s, size.inner()}, {u"threads"_s, std::min(full ? 15 : 100, size.inner())}, {u"full"_s, full}};
}

QString documentFor(const QList<int> &numbers)
{
    static const QStringList parts = graphDocument(u"pulls"_s).split(u",,,"_s);
    QString fields;
    for (const int number : numbers)
        fields += QString(parts[1]).replace(u"NUMBER"_s, QString::number(number));
    return parts[0] + fields + parts[2];
}

} // namespace

PullFetcher::PullFetcher(Client &client, const Task &task)
    : m_client(client), m_task(task), m_light(client, task, {100, 100}), m_heavy(client, task, {25, 50})
{}

Result<void> PullFetcher::addPulls(PullBatch &batch, QList<QJsonObject> nodes, Depth depth, const QDateTime &asOf)
{
    if (depth != Depth::Listed)
        PRDESK_TRY(m_heavy.complete(nodes));
    for (const QJsonObject &node : std::as_const(nodes)) {
        const Result<PullRequest> pull = decodePull(node, depth);
        PRDESK_TRY(pull);
        batch.pulls.append(
            {*pull, depth == Depth::Full ? pulseOf(node) : QString(), pull->updatedAt.secsTo(asOf) < settlingSeconds});
    }
    return {};
}

Result<PullBatch> PullFetcher::fetch(QList<int> &numbers)
{
    PullBatch batch{.requestedAt = QDateTime::currentDateTimeUtc()};
    QList<int> asked;
    const Result<GraphReply> reply = m_heavy.ask([&](const PageSize &size) {
        asked = numbers.mid(0, size.pulls());
        return PullQueries::Question{documentFor(asked), depthVariables(size, Depth::Full)};
    });
    PRDESK_TRY(reply);
    numbers.remove(0, asked.size());

    QSet<int> checksWithheld;
    for (const GraphError &error : reply->errors) {
        const int number = error.path[1].toString().mid(1).toInt();
        if (error.type == u"NOT_FOUND" && error.path.size() == 2)
            batch.vanished << number;
        else if (!isWithheld(error))
            batch.failed.insert(number, errorOfGraph(error, m_client.repo()));
        else if (error.path.contains(u"statusCheckRollup"_s))
            checksWithheld << number;
    }
    QList<QJsonObject> nodes;
    for (const int number : std::as_const(asked)) {
        if (!batch.vanished.contains(number) && !batch.failed.contains(number))
            nodes << reply->data[u"repository"][u"p%1"_s.arg(number)].toObject();
    }
    PRDESK_TRY(addPulls(batch, nodes, Depth::Full, reply->asOf));

    // A fine-grained token cannot read check runs, but can list the same jobs through Actions.
    for (FetchedPull &fetched : batch.pulls) {
        if (!checksWithheld.contains(fetched.pull.number))
            continue;
        const Result<QList<Check>> jobs = fetchActionsChecks(m_client, fetched.pull.headOid, m_task);
        PRDESK_TRY(jobs);
        fetched.pull.checks << *jobs;
    }
    return batch;
}

Result<PullBatch> PullFetcher::list(PullQueries &queries, const QString &query, const QString &cursor, Depth depth)
{
    PullBatch batch{.requestedAt = QDateTime::currentDateTimeUtc()};
    const Result<GraphReply> reply = queries.ask([&](const PageSize &size) {
        QJsonObject variables = depth == Depth::Listed ? QJsonObject() : depthVariables(size, depth);
        variables[u"size"] = size.pulls();
        variables[u"after"] = textOrNull(cursor);
        return PullQueries::Question{graphDocument(query), variables};
    });
    PRDESK_TRY(reply);
    for (const GraphError &error : reply->errors) {
        if (!isWithheld(error))
            return errorOfGraph(error, m_client.repo());
    }
    const QJsonValue page = reply->data[u"repository"][u"pullRequests"];
    if (!page.isObject())
        return unreadableReply(m_client.repo().host);
    batch.nextCursor = nextCursorOf(page);
    batch.total = page[u"totalCount"].toInt();
    PRDESK_TRY(addPulls(batch, nodesOf(page), depth, reply->asOf));
    return batch;
}

Result<PullBatch> PullFetcher::listOpen(const QString &cursor)
{
    return list(m_light, u"openpulls"_s, cursor, Depth::Listed);
}

Result<PullBatch> PullFetcher::listHistory(const QString &cursor)
{
    return list(m_heavy, u"history"_s, cursor, Depth::History);
}

Result<StampPage> PullFetcher::listStamps(Order order, const QString &cursor)
{
    const Result<QJsonObject> data = m_light.askWhole([&](const PageSize &size) {
        return PullQueries::Question{graphDocument(u"stamps"_s),
                                     {{u"size"_s, size.pulls()},
                                      {u"after"_s, textOrNull(cursor)},
                                      {u"order"_s, order == Order::NewestCreated ? u"CREATED_AT"_s : u"UPDATED_AT"_s}}};
    });
    PRDESK_TRY(data);
    const QJsonValue connection = (*data)[u"repository"][u"pullRequests"];
    if (!connection.isObject())
        return unreadableReply(m_client.repo().host);
    StampPage page{.nextCursor = nextCursorOf(connection), .total = connection[u"totalCount"].toInt()};
    for (const QJsonObject &node : nodesOf(connection))
        page.stamps.append({node[u"number"].toInt(), timeOf(node[u"updatedAt"])});
    return page;
}

Result<QList<Pulse>> PullFetcher::pulses(const QStringList &nodeIds)
{
    const QString query = u"pulses"_s;
    QList<QJsonObject> nodes;
    while (nodes.size() < nodeIds.size()) {
        QStringList asked;
        const Result<QJsonObject> data = m_light.askWhole([&](const PageSize &size) {
            asked = nodeIds.mid(nodes.size(), size.pulls());
            return PullQueries::Question{graphDocument(query),
                                         {{u"ids"_s, QJsonArray::fromStringList(asked)}, {u"inner"_s, size.inner()}}};
        });
        PRDESK_TRY(data);
        for (qsizetype index = 0; index < asked.size(); ++index)
            nodes << (*data)[u"nodes"][index].toObject();
    }
    PRDESK_TRY(m_light.completeNodes(query, u"reviewThreads"_s, nodeIds, nodes));

    QList<Pulse> pulses;
    for (const QJsonObject &node : std::as_const(nodes))
        pulses << (node.isEmpty() ? Pulse() : Pulse{pulseOf(node), decodeMergeable(node[u"mergeable"])});
    return pulses;
}

} // namespace prdesk
