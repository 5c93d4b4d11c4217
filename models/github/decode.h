#pragma once

#include "domain/pullrequest.h"
#include "domain/repository.h"

#include <QJsonArray>
#include <QJsonObject>

namespace prdesk {

/// The entries of a GraphQL connection, without its nulls.
QList<QJsonObject> nodesOf(const QJsonValue &connection);
/// Where the next page of a connection starts; empty after the last.
QString nextCursorOf(const QJsonValue &connection);
/// A cursor as the variable `$after`: null for the first page.
QJsonValue cursorVariable(const QString &cursor);
QDateTime timeOf(const QJsonValue &json);

/// From the fragments Listed or Pull, with every connection already paged to its end.
Result<PullRequest> decodePull(const QJsonObject &json, PullRequest::Depth depth);
Mergeable decodeMergeable(const QJsonValue &json);
/// From an entry of `files` in a REST answer.
FileChange decodeFileChange(const QJsonObject &json);

/// A digest of what can change without moving `updatedAt`. A pulse and a full fetch of the same state give the same.
QString pulseOf(const QJsonObject &json);

/// From the query Repository, with its labels paged to their end.
Repository decodeRepository(const QJsonObject &data);

} // namespace prdesk
