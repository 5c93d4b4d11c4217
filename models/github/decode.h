#pragma once

#include "domain/pullrequest.h"
#include "domain/result.h"

#include <QJsonArray>
#include <QJsonObject>

namespace prdesk {

/// The entries of a GraphQL connection, without its nulls.
QList<QJsonObject> nodesOf(const QJsonValue &connection);
/// Where the next page of a connection starts; empty after the last.
QString nextCursorOf(const QJsonValue &connection);
QDateTime timeOf(const QJsonValue &json);

/// From the fragments Listed or Pull, with every connection already paged to its end.
Result<PullRequest> decodePull(const QJsonObject &json, PullRequest::Depth depth);
/// The workflow runs among a pull request's `checkSuites`, each as a check that is named after its workflow.
QList<Check> decodeRuns(const QJsonObject &pull);
QStringList decodeProtectedChecks(const QJsonObject &pull);
qsizetype suiteCountOf(const QJsonObject &pull);
Mergeable decodeMergeable(const QJsonValue &json);

/// A digest of what can change without moving `updatedAt`. A pulse and a full fetch of the same state give the same.
QString pulseOf(const QJsonObject &json);

} // namespace prdesk
