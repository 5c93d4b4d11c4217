#pragma once

#include "demo/world.h"
#include "github/transport.h"

#include <QJsonObject>

namespace prdesk::demo {

/// The `data` for a document of models/github/queries, told by its operation's name; nothing for another.
std::optional<QJsonObject> answerQuery(const World &world, const QString &operation, const QString &document,
                                       const QJsonObject &variables);
/// Likewise; also nothing if the input names what is not there.
std::optional<QJsonObject> applyMutation(World &world, const QString &operation, const QJsonObject &input);

/// `path` is what follows /repos/OWNER/REPO.
HttpReply answerRest(World &world, const HttpRequest &request, const QString &path);

HttpReply jsonReply(const QJsonValue &json, int status = 200);

} // namespace prdesk::demo
