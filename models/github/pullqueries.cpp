#include "github/pullqueries.h"

#include "domain/json.h"
#include "domain/tr.h"
#include "github/decode.h"
#include "github/replyerrors.h"

#include <QElapsedTimer>

namespace prdesk {

namespace {

void appendPage(QJsonObject &owner, const QString &connection, const QJsonValue &page)
{
    QJsonArray nodes = owner.value(connection)[u"nodes"].toArray();
    for (const QJsonValue node : page[u"nodes"].toArray())
        nodes.append(node);
    owner[connection] = QJsonObject{{u"nodes"_s, nodes}, {u"pageInfo"_s, page[u"pageInfo"].toObject()}};
}

} // namespace

bool isWithheld(const GraphError &error)
{
    const auto passes = [&error](const QString &field) { return error.path.contains(field); };
    return error.type == u"FORBIDDEN"
           && (passes(u"statusCheckRollup"_s) || passes(u"requestedReviewer"_s) || passes(u"timelineItems"_s)
               || passes(u"closingIssuesReferences"_s));
}

Result<GraphReply> PullQueries::ask(const std::function<Question(const PageSize &)> &make)
{
    constexpr int mostTimeoutsAtSmallest = 2;
    for (int timeoutsAtSmallest = 0;;) {
        Question question = make(m_size);
        if (!m_mayReadTeams)
            question.document.remove(u"... on Team { combinedSlug }"_s);
        QElapsedTimer timer;
        timer.start();
        Result<GraphReply> reply = m_client.queryPartly(question.document, question.variables, m_task);
        if (!reply) {
            if (reply.error().kind == Error::Kind::TimedOut
                && (m_size.shrink() || ++timeoutsAtSmallest < mostTimeoutsAtSmallest))
                continue;
            return reply;
        }
        m_size.succeeded(std::chrono::milliseconds(timer.elapsed()));
        const auto general = std::find_if(reply->errors.cbegin(), reply->errors.cend(),
                                          [](const GraphError &error) { return error.path.size() <= 1; });
        if (general == reply->errors.cend()) {
            // A null with no error beside it must not read as "there is nothing".
            const QJsonObject &data = reply->data;
            return data[u"repository"].isObject() || data[u"nodes"].isArray() ? reply
                                                                              : unreadableReply(m_client.repo().host);
        }
        // Naming a team takes the scope read:org, which a token that is good for all else may lack.
        if (general->type != u"INSUFFICIENT_SCOPES" || !std::exchange(m_mayReadTeams, false))
            return errorOfGraph(*general, m_client.repo());
    }
}

Result<QJsonObject> PullQueries::askWhole(const std::function<Question(const PageSize &)> &make)
{
    const Result<GraphReply> reply = ask(make);
    PRDESK_TRY(reply);
    for (const GraphError &error : reply->errors) {
        // What vanished since it was named is noticed by the next sync.
        if (!isWithheld(error) && error.type != u"NOT_FOUND")
            return errorOfGraph(error, m_client.repo());
    }
    return reply->data;
}

Result<void> PullQueries::completeConnection(QJsonObject &owner, const QString &connection, int number)
{
    static const QString document = graphDocument(u"more"_s);
    for (QString cursor; !(cursor = nextCursorOf(owner.value(connection))).isEmpty();) {
        const Result<QJsonObject> data = askWhole([&](const PageSize &size) {
            return Question{
                document,
                {{u"number"_s, number}, {u"innerAfter"_s, cursor}, {u"inner"_s, size.inner()}, {connection, true}}};
        });
        PRDESK_TRY(data);
        const QJsonValue pull = (*data)[u"repository"][u"pullRequest"];
        appendPage(owner, connection, (connection == u"contexts" ? pull[u"statusCheckRollup"] : pull)[connection]);
    }
    return {};
}

Result<void> PullQueries::completeNodes(const QString &query, const QString &connection, const QStringList &ids,
                                        QList<QJsonObject> &nodes)
{
    const QString document = graphDocument(query);
    const auto fetch = [&](const QList<qsizetype> &indexes, const QString &cursor) -> Result<qsizetype> {
        qsizetype asked = 0;
        const Result<QJsonObject> data = askWhole([&](const PageSize &size) {
            QJsonArray wanted;
            for (const qsizetype index : indexes.mid(0, std::min(100, 4 * size.pulls())))
                wanted << ids[index];
            asked = wanted.size();
            return Question{document,
                            {{u"ids"_s, wanted}, {u"after"_s, textOrNull(cursor)}, {u"inner"_s, size.inner()}}};
        });
        PRDESK_TRY(data);
        for (qsizetype answer = 0; answer < asked; ++answer)
            appendPage(nodes[indexes[answer]], connection, (*data)[u"nodes"][answer][connection]);
        return asked;
    };

    // First pages can be asked for together; later ones each have a cursor of their own.
    QList<qsizetype> unstarted;
    for (qsizetype index = 0; index < nodes.size(); ++index) {
        if (!nodes[index].isEmpty() && !nodes[index].contains(connection))
            unstarted << index;
    }
    while (!unstarted.isEmpty()) {
        const Result<qsizetype> fetched = fetch(unstarted, {});
        PRDESK_TRY(fetched);
        unstarted.remove(0, *fetched);
    }
    for (qsizetype index = 0; index < nodes.size(); ++index) {
        for (QString cursor; !(cursor = nextCursorOf(nodes[index].value(connection))).isEmpty();)
            PRDESK_TRY(fetch({index}, cursor));
    }
    return {};
}

Result<void> PullQueries::completeThreads(QList<QJsonObject> &pulls)
{
    QList<QJsonObject> threads;
    QStringList ids;
    for (const QJsonObject &pull : std::as_const(pulls))
        threads << nodesOf(pull[u"reviewThreads"]);
    for (const QJsonObject &thread : std::as_const(threads))
        ids << thread[u"id"].toString();
    PRDESK_TRY(completeNodes(u"threads"_s, u"comments"_s, ids, threads));

    for (QJsonObject &pull : pulls) {
        QJsonArray completed;
        for (qsizetype left = nodesOf(pull.value(u"reviewThreads")).size(); left > 0; --left)
            completed << threads.takeFirst();
        pull[u"reviewThreads"] = QJsonObject{{u"nodes"_s, completed}};
    }
    return {};
}

Result<void> PullQueries::complete(QList<QJsonObject> &pulls)
{
    static const QStringList connections{u"files"_s,
                                         u"commits"_s,
                                         u"reviews"_s,
                                         u"comments"_s,
                                         u"reviewThreads"_s,
                                         u"reviewRequests"_s,
                                         u"closingIssuesReferences"_s,
                                         u"timelineItems"_s};
    for (QJsonObject &pull : pulls) {
        const int number = pull.value(u"number").toInt();
        for (const QString &connection : connections)
            PRDESK_TRY(completeConnection(pull, connection, number));
        if (QJsonObject rollup = pull.value(u"statusCheckRollup").toObject(); !rollup.isEmpty()) {
            PRDESK_TRY(completeConnection(rollup, u"contexts"_s, number));
            pull[u"statusCheckRollup"] = rollup;
        }
    }
    return completeThreads(pulls);
}

} // namespace prdesk
