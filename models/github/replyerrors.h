#pragma once

#include "github/client.h"

namespace prdesk {

/// The server's time in a reply's Date header, or this machine's where there is none.
QDateTime serverTimeOf(const HttpReply &reply);

/// Why a reply with a status of 400 or more is a failure.
Error errorOfStatus(const HttpReply &reply, const QString &host);

/// Reads a GraphQL answer. Fails where it holds nothing usable, as with a rate limit or a time-out.
Result<GraphReply> readGraphReply(const HttpReply &reply, const QString &host);

Error errorOfGraph(const GraphError &error, const RepoId &repo);
Error unreadableReply(const QString &host);
Error rateLimitFor(qint64 seconds);

} // namespace prdesk
