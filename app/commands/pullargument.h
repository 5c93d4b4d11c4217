#pragma once

#include "invocation.h"
#include "workflows/ci/collect.h"

namespace prdesk {

/// The number of the one pull request that a command names.
Result<int> pullArgument(const Invocation &invocation, const QString &command);
/// Fetches it and its results, unless --offline is given. NotFound if GitHub has no such pull request.
Result<void> refreshForCommand(Invocation &invocation, Workspace &workspace, int number, ResultsScope scope);

} // namespace prdesk
