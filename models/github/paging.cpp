#include "github/paging.h"

#include "domain/tr.h"
#include "github/decode.h"

namespace prdesk {

namespace {

using Answer = PullQueries::Answer;

constexpr QueryKind laterPages{"pages", 100, 100};

void appendPage(QJsonObject &owner, const QString &connection, const QJsonValue &page)
{
    QJsonArray nodes = owner.value(connection)[u"nodes"].toArray();
    for (const QJsonValue node : page[u"nodes"].toArray())
        nodes.append(node);
    owner[connection] = QJsonObject{{u"nodes"_s, nodes}, {u"pageInfo"_s, page[u"pageInfo"].toObject()}};
}

/// `owner` holds the connection: the pull request's node, or its rollup.
Result<void> completeConnection(PullQueries &queries, Answer &pull, QJsonObject &owner, const QString &connection)
{
    const int number = pull.node.value(u"number").toInt();
    for (QString cursor; !pull.error && !(cursor = nextCursorOf(owner.value(connection))).isEmpty();) {
        const Result<QList<Answer>> page =
            queries.askSome(laterPages, {connection}, [&](const QStringList &, const PageSize &size) {
                return PullQueries::Question{
                    narrowedDocument(u"more"_s, connection),
                    {{u"number"_s, number}, {u"innerAfter"_s, cursor}, {u"inner"_s, size.inner}},
                    {QJsonArray{u"repository"_s, u"pullRequest"_s}}};
            });
        PRDESK_TRY(page);
        const QJsonValue node = page->first().node;
        pull.error = page->first().error;
        pull.checksWithheld |= page->first().checksWithheld;
        appendPage(owner, connection, (connection == u"contexts" ? node[u"statusCheckRollup"] : node)[connection]);
    }
    return {};
}

Result<void> completeThreads(PullQueries &queries, QList<Answer> &pulls)
{
    QList<Answer> threads;
    for (const Answer &pull : std::as_const(pulls)) {
        for (const QJsonObject &thread : nodesOf(pull.node[u"reviewThreads"]))
            threads.append({.node = thread, .error = pull.error});
    }
    PRDESK_TRY(completeNodes(queries, u"threads"_s, u"comments"_s, threads));

    for (Answer &pull : pulls) {
        QJsonArray completed;
        for (qsizetype left = nodesOf(pull.node.value(u"reviewThreads")).size(); left > 0; --left) {
            const Answer thread = threads.takeFirst();
            completed << thread.node;
            if (thread.error)
                pull.error = thread.error;
        }
        pull.node[u"reviewThreads"] = QJsonObject{{u"nodes"_s, completed}};
    }
    return {};
}

} // namespace

Result<void> completeNodes(PullQueries &queries, const QString &query, const QString &connection,
                           QList<Answer> &answers)
{
    const auto fetch = [&](const QList<Answer *> &some, const QString &cursor) -> Result<void> {
        QStringList ids;
        for (const Answer *answer : some)
            ids << answer->node[u"id"].toString();
        const Result<QList<Answer>> pages = queries.askAll(laterPages, ids, PullQueries::aboutNodes(query, cursor));
        PRDESK_TRY(pages);
        for (qsizetype index = 0; index < some.size(); ++index) {
            const QJsonValue node = pages->at(index).node;
            const QJsonValue owner = connection == u"checkSuites" ? node[u"commits"][u"nodes"][0][u"commit"] : node;
            some[index]->checksWithheld |= pages->at(index).checksWithheld;
            some[index]->error = pages->at(index).error;
            appendPage(some[index]->node, connection, owner[connection]);
        }
        return {};
    };

    // First pages can be asked for together; later ones each have a cursor of their own.
    QList<Answer *> unstarted;
    for (Answer &answer : answers) {
        if (!answer.error && answer.node.contains(u"id") && !answer.node.contains(connection))
            unstarted << &answer;
    }
    PRDESK_TRY(fetch(unstarted, {}));
    for (Answer &answer : answers) {
        for (QString cursor; !answer.error && !(cursor = nextCursorOf(answer.node.value(connection))).isEmpty();)
            PRDESK_TRY(fetch({&answer}, cursor));
    }
    return {};
}

Result<void> addSuites(PullQueries &queries, QList<Answer> &pulls, bool (*wanted)(const QJsonObject &))
{
    for (Answer &pull : pulls) {
        if (!wanted(pull.node))
            pull.node[u"checkSuites"] = QJsonObject();
    }
    return completeNodes(queries, u"suites"_s, u"checkSuites"_s, pulls);
}

Result<void> completePulls(PullQueries &queries, QList<Answer> &pulls)
{
    static const QStringList connections{u"files"_s,
                                         u"commits"_s,
                                         u"reviews"_s,
                                         u"comments"_s,
                                         u"reviewThreads"_s,
                                         u"reviewRequests"_s,
                                         u"closingIssuesReferences"_s,
                                         u"timelineItems"_s};
    for (Answer &pull : pulls) {
        for (const QString &connection : connections)
            PRDESK_TRY(completeConnection(queries, pull, pull.node, connection));
        if (QJsonObject rollup = pull.node.value(u"statusCheckRollup").toObject(); !rollup.isEmpty()) {
            PRDESK_TRY(completeConnection(queries, pull, rollup, u"contexts"_s));
            pull.node[u"statusCheckRollup"] = rollup;
        }
    }
    return completeThreads(queries, pulls);
}

} // namespace prdesk
