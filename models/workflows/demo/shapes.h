#pragma once

#include "workflows/demo/world.h"

#include <QJsonArray>
#include <QJsonObject>

namespace prdesk::demo {

// The demo's values in GitHub's shapes. A node has every field that any query asks of it, and a list is one page.

template<typename List, typename Shape>
QJsonArray shaped(const List &list, Shape shape)
{
    QJsonArray array;
    for (const auto &item : list)
        array.append(shape(item));
    return array;
}

/// `{key: value}`
QJsonObject only(const char *key, const QJsonValue &value);
QJsonObject connection(const QJsonArray &nodes);
QJsonValue timeJson(const QDateTime &time);

QJsonObject labelNode(const QString &name);
QJsonObject threadNode(const ReviewThread &thread);
/// The fields of the fragment Listed.
QJsonObject listedNode(const Pull &pull);
QJsonObject pullNode(const World &world, const Pull &pull);

QList<FileChange> changesOf(const Pull &pull, Stage from, Stage to);

} // namespace prdesk::demo
