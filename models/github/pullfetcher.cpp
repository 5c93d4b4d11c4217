#include "github/pullfetcher.h"

#include "domain/json.h"
#include "domain/tr.h"
#include "github/decode.h"
#include "github/paging.h"
#include "github/replyerrors.h"

#include <QSet>

#include <algorithm>

namespace prdesk {

namespace {

using Depth = PullRequest::Depth;

constexpr qint64 settlingSeconds = 2;
constexpr QueryKind listingQuery{"listing", 100, 100};
constexpr QueryKind stampQuery{"stamps", 100, 100};
constexpr QueryKind pulseQuery{"pulses", 100, 100};
constexpr QueryKind detailQuery{"detail", 25, 50};
constexpr QueryKind historyQuery{"history", 25, 50};

PullQueries::Question detailQuestion(const QStringList &numbers, const PageSize &size)
{
    // Most pull requests have few threads, and asking for comments under many is what costs points.
    PullQueries::Question question{
        repeatedDocument(u"pulls"_s, numbers),
        {{u"inner"_s, size.inner}, {u"threads"_s, std::min(15, size.inner)}},
    };
    for (const QString &number : numbers)
        question.paths << QJsonArray{u"repository"_s, QString(u'p' + number)};
    return question;
}

bool hasNoRollup(const QJsonObject &pull)
{
    return pull[u"state"] == u"OPEN"_s && !pull[u"statusCheckRollup"].isObject();
}

/// A run without jobs, such as one that waits for permission, shows only as a suite that no row belongs to.
bool mayHideRuns(const QJsonObject &pull)
{
    QSet<qint64> shown;
    for (const QJsonObject &check : nodesOf(pull[u"statusCheckRollup"][u"contexts"]))
        shown << check[u"checkSuite"][u"databaseId"].toInteger();
    shown.remove(0);
    return hasNoRollup(pull) || (pull[u"state"] == u"OPEN"_s && suiteCountOf(pull) != shown.size());
}

Result<void> addPull(PullBatch &batch, const PullQueries::Answer &answer, Depth depth)
{
    const Result<PullRequest> pull = decodePull(answer.node, depth);
    PRDESK_TRY(pull);
    batch.pulls.append({.pull = *pull,
                        .pulse = depth == Depth::Full ? pulseOf(answer.node) : QString(),
                        .unsettled = pull->updatedAt.secsTo(answer.asOf) < settlingSeconds,
                        .checksWithheld = answer.checksWithheld,
                        .runs = decodeRuns(answer.node),
                        .protectedChecks = decodeProtectedChecks(answer.node)});
    return {};
}

} // namespace

PullFetcher::PullFetcher(Client &client, const Task &task, Pace pace) : m_client(client), m_queries(client, task, pace)
{}

int PullFetcher::batchSize() const
{
    return m_client.pageSizes().of(detailQuery).pulls;
}

Result<PullBatch> PullFetcher::fetch(QList<int> &numbers)
{
    PullBatch batch{.requestedAt = QDateTime::currentDateTimeUtc()};
    QStringList keys;
    for (const int number : numbers.mid(0, detailQuery.most))
        keys << QString::number(number);
    Result<QList<PullQueries::Answer>> answers = m_queries.askSome(detailQuery, keys, detailQuestion);
    PRDESK_TRY(answers);
    PRDESK_TRY(completePulls(m_queries, *answers));
    PRDESK_TRY(addSuites(m_queries, *answers, mayHideRuns));
    for (const PullQueries::Answer &answer : std::as_const(*answers)) {
        const int number = numbers.takeFirst();
        if (answer.vanished)
            batch.vanished << number;
        else if (answer.error)
            batch.failed.insert(number, *answer.error);
        else if (const Result<void> added = addPull(batch, answer, Depth::Full); !added)
            batch.failed.insert(number, added.error());
    }
    return batch;
}

Result<std::optional<PullRequest>> PullFetcher::outline(int number)
{
    for (const QString &fragment : {u"Listed"_s, u"Titled"_s, u"Dated"_s}) {
        const Result<GraphReply> reply =
            m_queries.askOnce({narrowedDocument(u"outline"_s, fragment), {{u"number"_s, number}}});
        if (!reply && reply.error().kind != Error::Kind::TimedOut && reply.error().kind != Error::Kind::BadResponse)
            return reply.error();
        if (!reply || !reply->errors.isEmpty())
            continue;
        const QJsonObject node = reply->data[u"repository"][u"pullRequest"].toObject();
        if (Result<PullRequest> pull = decodePull(node, Depth::Listed)) {
            if (!node.contains(u"author"))
                pull->author.clear();
            return std::optional(*pull);
        }
    }
    return std::optional<PullRequest>();
}

Result<PullBatch> PullFetcher::list(const QueryKind &kind, const QString &query, const QString &cursor, Depth depth)
{
    PullBatch batch{.requestedAt = QDateTime::currentDateTimeUtc()};
    int asked = 0;
    const Result<GraphReply> reply = m_queries.ask(kind, [&](const PageSize &size) {
        asked = size.pulls;
        return PullQueries::Question{graphDocument(query),
                                     {{u"size"_s, asked}, {u"after"_s, textOrNull(cursor)}, {u"inner"_s, size.inner}}};
    });
    if (!reply && (asked > 1 || !m_queries.isFaultOfOne(kind, reply.error())))
        return reply.error();

    QList<PullQueries::Answer> answers;
    if (reply) {
        const QJsonValue page = reply->data[u"repository"][u"pullRequests"];
        if (!page[u"nodes"].isArray())
            return reply->errors.isEmpty() ? unreadableReply(m_client.repo().host)
                                           : errorOfGraph(reply->errors.first(), m_client.repo());
        batch.nextCursor = nextCursorOf(page);
        batch.total = page[u"totalCount"].toInt();
        for (qsizetype index = 0; index < page[u"nodes"].toArray().size(); ++index)
            answers << m_queries.answerAt(*reply, {u"repository"_s, u"pullRequests"_s, u"nodes"_s, index});
    }
    if (depth != Depth::Listed)
        PRDESK_TRY(completePulls(m_queries, answers));
    bool whole = bool(reply);
    for (const PullQueries::Answer &answer : std::as_const(answers))
        whole &= !answer.error && addPull(batch, answer, depth);
    if (whole)
        return batch;

    // A spoiled entry does not say whose it is, so the same page is asked for with nothing but numbers.
    const Result<StampPage> names = stampPage(Order::NewestCreated, cursor, asked, depth == Depth::Listed);
    PRDESK_TRY(names);
    for (const PullStamp &stamp : names->stamps) {
        const auto isIt = [&stamp](const FetchedPull &fetched) { return fetched.pull.number == stamp.number; };
        if (std::ranges::none_of(batch.pulls, isIt))
            batch.unlisted << stamp.number;
    }
    batch.nextCursor = names->nextCursor;
    batch.total = names->total;
    return batch;
}

Result<PullBatch> PullFetcher::listOpen(const QString &cursor)
{
    return list(listingQuery, u"openpulls"_s, cursor, Depth::Listed);
}

Result<PullBatch> PullFetcher::listHistory(const QString &cursor)
{
    return list(historyQuery, u"history"_s, cursor, Depth::History);
}

Result<StampPage> PullFetcher::stampPage(Order order, const QString &cursor, int most, bool onlyOpen)
{
    const Result<GraphReply> reply = m_queries.ask(stampQuery, [&](const PageSize &size) {
        QJsonObject variables{{u"size"_s, std::min(most, size.pulls)},
                              {u"after"_s, textOrNull(cursor)},
                              {u"order"_s, order == Order::NewestCreated ? u"CREATED_AT"_s : u"UPDATED_AT"_s}};
        if (onlyOpen)
            variables[u"states"] = QJsonArray{u"OPEN"_s};
        return PullQueries::Question{graphDocument(u"stamps"_s), variables};
    });
    PRDESK_TRY(reply);
    if (!reply->errors.isEmpty())
        return errorOfGraph(reply->errors.first(), m_client.repo());
    const QJsonValue connection = reply->data[u"repository"][u"pullRequests"];
    if (!connection.isObject())
        return unreadableReply(m_client.repo().host);
    StampPage page{.nextCursor = nextCursorOf(connection), .total = connection[u"totalCount"].toInt()};
    for (const QJsonObject &node : nodesOf(connection))
        page.stamps.append({node[u"number"].toInt(), timeOf(node[u"updatedAt"])});
    return page;
}

Result<StampPage> PullFetcher::listStamps(Order order, const QString &cursor)
{
    return stampPage(order, cursor, stampQuery.most, false);
}

Result<QList<Pulse>> PullFetcher::pulses(const QStringList &nodeIds)
{
    const QString query = u"pulses"_s;
    Result<QList<PullQueries::Answer>> answers = m_queries.askAll(pulseQuery, nodeIds, PullQueries::aboutNodes(query));
    PRDESK_TRY(answers);
    PRDESK_TRY(completeNodes(m_queries, query, u"reviewThreads"_s, *answers));
    PRDESK_TRY(addSuites(m_queries, *answers, hasNoRollup));

    QList<Pulse> pulses;
    for (const PullQueries::Answer &answer : std::as_const(*answers)) {
        const bool known = !answer.error && answer.node.contains(u"id");
        pulses << (known ? Pulse{pulseOf(answer.node), decodeMergeable(answer.node[u"mergeable"])} : Pulse());
    }
    return pulses;
}

} // namespace prdesk
