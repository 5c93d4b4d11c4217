#include "github/pullqueries.h"

#include "domain/json.h"
#include "domain/logging.h"
#include "domain/tr.h"
#include "github/replyerrors.h"

#include <QElapsedTimer>

#include <algorithm>

namespace prdesk {

namespace {

bool isOnTheWay(const QJsonArray &one, const QJsonArray &other)
{
    const qsizetype shared = std::min(one.size(), other.size());
    return std::equal(one.begin(), one.begin() + shared, other.begin());
}

/// The part of a query that can be left out to avoid this error; empty if there is none.
QString optionalPartBehind(const GraphError &error)
{
    // Naming a team takes the scope read:org, which a token that is good for all else may lack.
    if (error.type == u"INSUFFICIENT_SCOPES")
        return u"... on Team { combinedSlug }"_s;
    // Older Enterprise servers do not have it.
    return error.message.contains(u"runAttempt") ? u"runAttempt"_s : QString();
}

} // namespace

bool isWithheld(const GraphError &error)
{
    static const QStringList optional{
        u"statusCheckRollup"_s,       u"checkSuites"_s, u"baseRef"_s, u"requestedReviewer"_s, u"timelineItems"_s,
        u"closingIssuesReferences"_s, u"issues"_s};
    const auto passes = [&error](const QString &field) { return error.path.contains(field); };
    return (error.type == u"FORBIDDEN" && std::ranges::any_of(optional, passes)) || passes(u"closer"_s);
}

PullQueries::Answer PullQueries::answerAt(const GraphReply &reply, const QJsonArray &path) const
{
    QJsonValue node = reply.data;
    for (const QJsonValue step : path)
        node = step.isString() ? node[step.toString()] : node[step.toInt()];
    Answer answer{.node = node.toObject(), .asOf = reply.asOf};
    for (const GraphError &error : reply.errors) {
        if (!isOnTheWay(error.path, path))
            continue;
        if (error.type == u"NOT_FOUND" && error.path == path)
            answer.vanished = true;
        else if (!isWithheld(error) || answer.node.isEmpty()) // a null may have spread to the whole
            answer.error = errorOfGraph(error, m_client.repo());
        else if (error.path.contains(u"statusCheckRollup"_s) || error.path.contains(u"checkSuites"_s))
            answer.checksWithheld = true;
    }
    return answer;
}

Result<GraphReply> PullQueries::askOnce(Question question)
{
    for (;;) {
        for (const QString &part : std::as_const(m_leftOut))
            question.document.remove(part);
        Result<GraphReply> reply = m_client.queryPartly(question.document, question.variables, m_task, m_pace);
        PRDESK_TRY(reply);
        // A query that fails validation has no data, and its errors have paths into the query's text.
        const auto general = std::find_if(reply->errors.cbegin(), reply->errors.cend(), [&](const GraphError &error) {
            return error.path.size() <= 1 || reply->data.isEmpty();
        });
        if (general == reply->errors.cend())
            return reply;
        const QString part = optionalPartBehind(*general);
        if (part.isEmpty() || m_leftOut.contains(part))
            return errorOfGraph(*general, m_client.repo());
        m_leftOut << part;
    }
}

bool PullQueries::isAnswering()
{
    const Result<GraphReply> reply = m_client.queryPartly(graphDocument(u"access"_s), {}, m_task);
    return reply && reply->data.value(u"repository").isObject();
}

Result<GraphReply> PullQueries::ask(const QueryKind &kind, const std::function<Question(const PageSize &)> &make)
{
    PageSizes &sizes = m_client.pageSizes();
    PageSize size = sizes.of(kind);
    bool failed = false;
    for (bool lastTry = false;; failed = true) {
        const Question question = make(size);
        const int asked = question.paths.isEmpty() ? size.pulls : int(question.paths.size());
        QElapsedTimer timer;
        timer.start();
        Result<GraphReply> reply = askOnce(question);
        if (reply) {
            // A null with no error beside it must not read as "there is nothing".
            if (!reply->data.value(u"repository").isObject() && !reply->data.value(u"nodes").isArray())
                return unreadableReply(m_client.repo().host);
            m_faultsInARow = 0;
            if (failed)
                sizes.keep(kind, size);
            else
                sizes.succeeded(kind, asked, std::chrono::milliseconds(timer.elapsed()));
            return reply;
        }
        const Error::Kind cause = reply.error().kind;
        if (lastTry || !(cause == Error::Kind::TimedOut || (cause == Error::Kind::BadResponse && isAnswering())))
            return reply;
        lastTry = !size.shrink(asked);
        qCInfo(syncLog, "A %s query for %d failed; asking for %d, with pages of %d. %s", kind.name, asked,
               std::min(asked, size.pulls), size.inner, qPrintable(reply.error().message));
    }
}

bool PullQueries::isFaultOfOne(const QueryKind &kind, const Error &error)
{
    // Finding each takes several time-outs, so a run of them is taken for a bad day of GitHub's.
    constexpr int mostInARow = 3;
    const bool overload = error.kind == Error::Kind::TimedOut || error.kind == Error::Kind::BadResponse;
    if (!overload || ++m_faultsInARow > mostInARow || !isAnswering())
        return false;
    m_client.pageSizes().reset(kind);
    return true;
}

Result<QList<PullQueries::Answer>> PullQueries::askSome(const QueryKind &kind, const QStringList &keys,
                                                        const Maker &make)
{
    QList<QJsonArray> paths;
    const Result<GraphReply> reply = ask(kind, [&](const PageSize &size) {
        Question question = make(keys.mid(0, size.pulls), size);
        paths = question.paths;
        return question;
    });
    if (!reply && paths.size() == 1 && isFaultOfOne(kind, reply.error()))
        return QList<Answer>{{.error = reply.error()}};
    PRDESK_TRY(reply);
    QList<Answer> answers;
    for (const QJsonArray &path : std::as_const(paths))
        answers << answerAt(*reply, path);
    return answers;
}

Result<QList<PullQueries::Answer>> PullQueries::askAll(const QueryKind &kind, const QStringList &keys,
                                                       const Maker &make)
{
    QList<Answer> answers;
    while (answers.size() < keys.size()) {
        const Result<QList<Answer>> some = askSome(kind, keys.mid(answers.size()), make);
        PRDESK_TRY(some);
        answers << *some;
    }
    return answers;
}

PullQueries::Maker PullQueries::aboutNodes(const QString &query, const QString &cursor)
{
    return [query, cursor](const QStringList &ids, const PageSize &size) {
        Question question{
            graphDocument(query),
            {{u"ids"_s, QJsonArray::fromStringList(ids)}, {u"after"_s, textOrNull(cursor)}, {u"inner"_s, size.inner}}};
        for (qsizetype index = 0; index < ids.size(); ++index)
            question.paths << QJsonArray{u"nodes"_s, index};
        return question;
    };
}

} // namespace prdesk
