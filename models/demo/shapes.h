#pragma once

#include "demo/world.h"

#include <QJsonArray>
#include <QJsonObject>

namespace prdesk::demo {

// The demo's values in GitHub's shapes. A node has every field that any query asks of it, and a list is one page.

/// `{key: value}`
QJsonObject only(const char *key, const QJsonValue &value);
QJsonObject connection(const QJsonArray &nodes);
QJsonObject issueNode(const LinkedIssue &issue);
QJsonObject labelNode(const QString &name);
QJsonObject threadNode(const ReviewThread &thread);
/// The fields of the fragment Listed.
QJsonObject listedNode(const Pull &pull);
QJsonObject pullNode(const World &world, const Pull &pull);

QList<FileChange> changesOf(const Pull &pull, Stage from, Stage to);

} // namespace prdesk::demo
