#pragma once

#include "demo/world.h"

#include <QJsonObject>

namespace prdesk::demo {

/// Null where no job has reported, as when all runs wait for permission.
QJsonValue rollupNode(const QList<Job> &jobs);
/// The `checkSuites` of the commit that these jobs ran on.
QJsonObject suitesNode(const QList<Job> &jobs);

} // namespace prdesk::demo
