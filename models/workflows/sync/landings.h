#pragma once

#include "github/pullfetcher.h"

namespace prdesk {

class Workspace;

/// Makes Merged those of the batch that a bot landed by closing them. Asks nothing where the profile knows no such bot.
Result<void> markLandings(Workspace &workspace, PullBatch &batch, Pace pace, const Task &task);

} // namespace prdesk
