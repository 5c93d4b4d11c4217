#pragma once

#include "domain/task.h"
#include "rules/digest/digest.h"

namespace prdesk {

class Workspace;

/// From `since` until now. It reads only the cache.
Result<Digest> loadDigest(Workspace &workspace, const QDateTime &since, const Task &task);

} // namespace prdesk
