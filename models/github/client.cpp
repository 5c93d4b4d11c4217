#include "github/client.h"

#include "domain/tr.h"
#include "github/pagesize.h"
#include "github/replyerrors.h"
#include "github/requestgate.h"

#include <QElapsedTimer>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QScopeGuard>

namespace prdesk {

namespace {

constexpr int mostAttempts = 4;
constexpr int mostRedirects = 5;
constexpr qint64 mostRetryingMs = 45'000;

bool isSameOrigin(const QUrl &one, const QUrl &other)
{
    return one.scheme() == other.scheme() && one.authority() == other.authority();
}

RequestGate::Api apiOf(const HttpRequest &request, const Endpoints &endpoints)
{
    return request.url == endpoints.graphql ? RequestGate::Api::Graph : RequestGate::Api::Rest;
}

QUrl locationIn(const HttpReply &reply, const QUrl &from)
{
    return from.resolved(QUrl::fromEncoded(reply.headers["location"]));
}

QUrl nextPageIn(const HttpReply &reply)
{
    static const QRegularExpression next(uR"(<([^>]+)>;\s*rel="next")"_s);
    return QUrl(next.match(QString::fromLatin1(reply.headers["link"])).captured(1));
}

Result<QJsonValue> jsonIn(const HttpReply &reply, const QString &host)
{
    const QJsonDocument json = QJsonDocument::fromJson(reply.body);
    if (reply.status >= 300 || (json.isNull() && !reply.body.isEmpty()))
        return unreadableReply(host);
    return json.isArray() ? QJsonValue(json.array()) : QJsonValue(json.object());
}

QByteArray bodyOf(const QJsonObject &json)
{
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

Result<QJsonObject> wholeData(const Result<GraphReply> &reply, const RepoId &repo)
{
    PRDESK_TRY(reply);
    if (!reply->errors.isEmpty())
        return errorOfGraph(reply->errors.first(), repo);
    return reply->data;
}

} // namespace

Client::Client(RepoId repo, Endpoints endpoints, std::shared_ptr<Transport> transport)
    : m_repo(std::move(repo)),
      m_endpoints(std::move(endpoints)),
      m_transport(std::move(transport)),
      m_gate(std::make_unique<RequestGate>()),
      m_pageSizes(std::make_unique<PageSizes>())
{}

Client::~Client() = default;

RateBudgets Client::budgets() const
{
    return m_gate->budgets();
}

QDateTime Client::shortOfRequestsUntil() const
{
    const std::optional<RateBudget> rest = budgets().rest;
    return rest && rest->left < rest->limit / 10 ? rest->resetsAt : QDateTime();
}

Result<HttpReply> Client::attempt(HttpRequest request, Pace pace, const Task &task)
{
    const RequestGate::Api api = apiOf(request, m_endpoints);
    // Pressing on against an empty budget risks a ban.
    if (const std::optional<RateBudget> rest = budgets().rest;
        api == RequestGate::Api::Rest && rest && rest->left == 0) {
        if (const Error limit = rateLimitFor(QDateTime::currentDateTimeUtc().secsTo(rest->resetsAt));
            !isShortWait(limit))
            return limit;
    }
    PRDESK_TRY(m_gate->enter(api, pace, task));
    const QScopeGuard leave([this, api, entered = std::chrono::steady_clock::now()] { m_gate->leave(api, entered); });
    for (int redirects = 0; redirects < mostRedirects; ++redirects) {
        Result<HttpReply> reply = m_transport->send(request, task);
        PRDESK_TRY(reply);
        m_gate->noteBudget(*reply);
        if (reply->status >= 400)
            return errorOfStatus(*reply, request.url.host());

        // A renamed repository redirects. The token follows only within the API itself.
        const QUrl target = locationIn(*reply, request.url);
        const bool withinApi =
            isSameOrigin(target, request.url) && target.path().startsWith(m_endpoints.rest.path() + u"/repos"_s);
        if (reply->status < 300 || !withinApi)
            return reply;
        request.url = target;
    }
    return unreadableReply(request.url.host());
}

template<typename T>
Result<T> Client::exchange(const HttpRequest &request, OnTimeout onTimeout, const Task &task,
                           const std::function<Result<T>(const HttpReply &)> &read, Pace pace)
{
    QElapsedTimer retrying;
    retrying.start();
    for (int attempts = 1;; ++attempts) {
        const Result<HttpReply> reply = attempt(request, pace, task);
        Result<T> result = reply ? read(*reply) : reply.error();
        if (result)
            return result;

        const Error &error = result.error();
        const bool limited = error.kind == Error::Kind::RateLimited;
        if (limited && isShortWait(error))
            m_gate->holdBack(apiOf(request, m_endpoints), error);
        const bool worthRetrying =
            limited ? isShortWait(error)
                    : error.isTransient() && (error.kind != Error::Kind::TimedOut || onTimeout == OnTimeout::Retry);
        if (request.isWrite || !worthRetrying || attempts == mostAttempts || retrying.hasExpired(mostRetryingMs))
            return result;
        if (!limited)
            PRDESK_TRY(task.sleep(m_retryDelay * (1 << (attempts - 1))));
    }
}

Result<GraphReply> Client::graph(const QString &document, QJsonObject variables, bool isWrite, OnTimeout onTimeout,
                                 const Task &task, Pace pace)
{
    if (document.contains(u"$owner:")) {
        variables[u"owner"] = m_repo.owner;
        variables[u"name"] = m_repo.name;
    }
    const HttpRequest request{"POST", m_endpoints.graphql,
                              bodyOf({{u"query"_s, document}, {u"variables"_s, variables}}), isWrite};
    QElapsedTimer timer;
    timer.start();
    Result<GraphReply> reply = exchange<GraphReply>(
        request, onTimeout, task, [&](const HttpReply &http) { return readGraphReply(http, request.url.host()); },
        pace);
    if (reply)
        reply->asOf = reply->asOf.addMSecs(-timer.elapsed());
    return reply;
}

Result<QJsonObject> Client::query(const QString &name, const QJsonObject &variables, const Task &task)
{
    return wholeData(graph(graphDocument(name), variables, false, OnTimeout::Retry, task), m_repo);
}

Result<GraphReply> Client::queryPartly(const QString &document, QJsonObject variables, const Task &task, Pace pace)
{
    return graph(document, std::move(variables), false, OnTimeout::Report, task, pace);
}

Result<QJsonObject> Client::mutate(const QString &name, const QJsonObject &input, const Task &task)
{
    return wholeData(graph(graphDocument(name), {{u"input"_s, input}}, true, OnTimeout::Report, task), m_repo);
}

QUrl Client::restUrl(const QString &path) const
{
    return QUrl(m_endpoints.rest.toString() + u"/repos/"_s + m_repo.fullName() + path);
}

Result<QJsonValue> Client::get(const QString &path, const Task &task)
{
    return exchange<QJsonValue>({.url = restUrl(path)}, OnTimeout::Retry, task,
                                [this](const HttpReply &reply) { return jsonIn(reply, m_endpoints.rest.host()); });
}

Result<QByteArray> Client::getRaw(const QString &path, const Task &task)
{
    return exchange<QByteArray>({.url = restUrl(path), .accept = "application/vnd.github.raw+json"}, OnTimeout::Retry,
                                task, [this](const HttpReply &reply) -> Result<QByteArray> {
                                    if (reply.status >= 300 || reply.headers["content-type"].startsWith("text/html"))
                                        return unreadableReply(m_endpoints.rest.host());
                                    return reply.body;
                                });
}

Result<QJsonArray> Client::getAll(const QString &path, const QString &key, const Task &task)
{
    const QString pageSize =
        path.contains(u"per_page=") ? QString() : (path.contains(u'?') ? u'&' : u'?') + u"per_page=100"_s;
    return getPages(restUrl(path + pageSize), key, task);
}

Result<QJsonArray> Client::getAllOfViewer(const QString &path, const Task &task)
{
    return getPages(QUrl(m_endpoints.rest.toString() + u"/user"_s + path + u"?per_page=100"_s), {}, task);
}

Result<QJsonArray> Client::getPages(QUrl url, const QString &key, const Task &task)
{
    QJsonArray all;
    while (!url.isEmpty()) {
        if (!isSameOrigin(url, m_endpoints.rest))
            return unreadableReply(m_endpoints.rest.host());
        QUrl next;
        const Result<QJsonValue> page =
            exchange<QJsonValue>({.url = url}, OnTimeout::Retry, task, [&](const HttpReply &reply) {
                next = nextPageIn(reply);
                return jsonIn(reply, url.host());
            });
        PRDESK_TRY(page);
        const QJsonValue list = key.isEmpty() ? *page : (*page)[key];
        if (!list.isArray())
            return unreadableReply(url.host());
        for (const QJsonValue entry : list.toArray())
            all.append(entry);
        url = next;
    }
    return all;
}

Result<QUrl> Client::locate(const QString &path, const Task &task)
{
    const QUrl url = restUrl(path);
    return exchange<QUrl>({.url = url}, OnTimeout::Retry, task, [&url](const HttpReply &reply) -> Result<QUrl> {
        if (reply.status < 300 || !reply.headers.contains("location"))
            return unreadableReply(url.host());
        return locationIn(reply, url);
    });
}

Result<QJsonValue> Client::write(const QByteArray &method, const QString &path, const QJsonObject &body,
                                 const Task &task)
{
    return exchange<QJsonValue>({method, restUrl(path), bodyOf(body), true}, OnTimeout::Report, task,
                                [this](const HttpReply &reply) { return jsonIn(reply, m_endpoints.rest.host()); });
}

} // namespace prdesk
