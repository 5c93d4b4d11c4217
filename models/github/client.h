#pragma once

#include "domain/repository.h"
#include "github/transport.h"

#include <QJsonArray>
#include <QJsonObject>

#include <memory>

namespace prdesk {

class PageSizes;
class RequestGate;

struct Endpoints
{
    QUrl rest;
    QUrl graphql;

    /// A host's own addresses, unless GITHUB_API_URL replaces them.
    static Result<Endpoints> forHost(const QString &host);
};

struct GraphError
{
    QString type;
    QString message;
    QJsonArray path;
};

/// An answer that may be partial: a null under an error's path means unknown, never empty.
struct GraphReply
{
    QJsonObject data;
    QList<GraphError> errors;
    QDateTime asOf; ///< by GitHub's clock, the earliest moment at which the data may have been read
};

/// The text of `queries/NAME.graphql`, followed by the files that it names in `#import` lines, without
/// the fragments that it does not use.
QString graphDocument(const QString &name);
/// The same, with what stands between each pair of `,,,` repeated, and each of these in the place of NUMBER.
QString repeatedDocument(const QString &name, const QStringList &numbers);
/// The same, with only this fragment between the two `,,,`.
QString narrowedDocument(const QString &name, const QString &fragment);

enum class Pace {
    Prompt,     ///< somebody waits for it
    Background, ///< it waits while the minute's query time is nearly spent
};

/// GitHub's API for one repository. Calls block, so they belong on worker threads, and any number of threads may
/// share a client: it keeps at most two requests in flight, retries reads a few times, and waits out a short rate
/// limit. A write is never retried.
class Client
{
public:
    Client(RepoId repo, Endpoints endpoints, std::shared_ptr<Transport> transport);
    ~Client();

    const RepoId &repo() const { return m_repo; }
    Transport &transport() { return *m_transport; }
    PageSizes &pageSizes() { return *m_pageSizes; }

    /// Runs `queries/NAME.graphql`, giving it `$owner` and `$name` if it declares them. Any error in the answer
    /// fails the call.
    Result<QJsonObject> query(const QString &name, const QJsonObject &variables, const Task &task);
    /// For callers that can use a partial answer, and that meet a TimedOut error by asking for less.
    Result<GraphReply> queryPartly(const QString &document, QJsonObject variables, const Task &task,
                                   Pace pace = Pace::Prompt);
    Result<QJsonObject> mutate(const QString &name, const QJsonObject &input, const Task &task);

    // A path follows /repos/OWNER/REPO, and is already percent-encoded: "/pulls/7/files?per_page=100".
    Result<QJsonValue> get(const QString &path, const Task &task);
    /// A file's own bytes.
    Result<QByteArray> getRaw(const QString &path, const Task &task);
    /// Every page of a list; `key` names the list where each page is an object.
    Result<QJsonArray> getAll(const QString &path, const QString &key, const Task &task);
    /// Every page of a list under /user.
    Result<QJsonArray> getAllOfViewer(const QString &path, const Task &task);
    /// The signed link that a log or artifact redirects to. Never store or log it.
    Result<QUrl> locate(const QString &path, const Task &task);
    Result<QJsonValue> write(const QByteArray &method, const QString &path, const QJsonObject &body, const Task &task);

    /// As the last replies told them. It asks nothing of GitHub.
    RateBudgets budgets() const;
    /// While under a tenth of the hour's REST requests is left, the time at which they are renewed; else invalid.
    QDateTime shortOfRequestsUntil() const;

    /// The first wait between retries, which then doubles.
    void setRetryDelay(std::chrono::milliseconds delay) { m_retryDelay = delay; }
    std::chrono::milliseconds retryDelay() const { return m_retryDelay; }

private:
    enum class OnTimeout { Retry, Report };

    Result<GraphReply> graph(const QString &document, QJsonObject variables, bool isWrite, OnTimeout onTimeout,
                             const Task &task, Pace pace = Pace::Prompt);
    template<typename T>
    Result<T> exchange(const HttpRequest &request, OnTimeout onTimeout, const Task &task,
                       const std::function<Result<T>(const HttpReply &)> &read, Pace pace = Pace::Prompt);
    Result<HttpReply> attempt(HttpRequest request, Pace pace, const Task &task);
    Result<QJsonArray> getPages(QUrl url, const QString &key, const Task &task);
    QUrl restUrl(const QString &path) const;

    RepoId m_repo;
    Endpoints m_endpoints;
    std::shared_ptr<Transport> m_transport;
    std::unique_ptr<RequestGate> m_gate;
    std::unique_ptr<PageSizes> m_pageSizes;
    std::chrono::milliseconds m_retryDelay{500};
};

} // namespace prdesk
