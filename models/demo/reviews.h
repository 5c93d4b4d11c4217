#pragma once

#include "demo/world.h"

#include <QJsonObject>

namespace prdesk::demo {

/// The viewer's unsubmitted review, as the query PendingReview asks for it.
QJsonObject pendingReviewNode(const Pull &pull);

/// Opens, fills, submits or discards a review. Nothing for another operation, or if it cannot be done.
std::optional<QJsonObject> changeReview(World &world, Pull &pull, const QString &operation, const QJsonObject &input);

} // namespace prdesk::demo
