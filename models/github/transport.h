#pragma once

#include "domain/task.h"

#include <QHash>
#include <QUrl>

namespace prdesk {

struct HttpRequest
{
    QByteArray method = "GET";
    QUrl url;
    QByteArray body;      ///< JSON
    bool isWrite = false; ///< must reach the server at most once
    QByteArray accept = "application/vnd.github+json";
};

struct HttpReply
{
    int status = 0;
    QHash<QByteArray, QByteArray> headers; ///< by lower-case name
    QByteArray body;
};

/// Carries requests to a GitHub. Calls block, and may come from several threads at once.
class Transport
{
public:
    virtual ~Transport() = default;

    /// Sends with the user's credentials, and follows no redirect. Any HTTP status is a reply, not an error.
    virtual Result<HttpReply> send(const HttpRequest &request, const Task &task) = 0;

    /// Fetches a signed link, without credentials, into a file, carrying on from what the file already holds.
    /// Errors: NotFound, Forbidden (the link has expired), Refused (past `maxBytes`), and the transient kinds.
    virtual Result<void> download(const QUrl &url, const QString &path, qint64 maxBytes, const Task &task) = 0;
};

} // namespace prdesk
