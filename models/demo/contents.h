#pragma once

#include "demo/world.h"

#include <QJsonObject>

namespace prdesk::demo {

/// A commit of a pull request, or one that it is based on.
struct StagedCommit
{
    const Pull *pull = nullptr;
    Stage stage = Stage::Head;
};
std::optional<StagedCommit> stagedCommit(const World &world, const QString &oid);

/// Each pull request has a merge base of its own, since two may tell different stories of one file.
QString mergeBaseOf(const StagedCommit &commit);

/// The `data` for the query of blobs.
QJsonObject answerBlobs(const World &world, const QJsonObject &variables);

} // namespace prdesk::demo
