#pragma once

#include "domain/task.h"

namespace prdesk {

using Strand = std::function<Result<void>(const Task &)>;

/// Runs these at once, each on a thread of its own. The first to fail stops the others, and its error is the result.
Result<void> runTogether(const QList<Strand> &strands, const Task &task);

} // namespace prdesk
