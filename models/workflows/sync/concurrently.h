#pragma once

#include "domain/task.h"

namespace prdesk {

using Step = std::function<Result<void>(const Task &)>;

/// Runs these at once, each on a thread of its own. The first to fail stops the others, and its error is the result.
Result<void> runConcurrently(const QList<Step> &steps, const Task &task);

} // namespace prdesk
