#pragma once

#include "domain/task.h"

namespace prdesk {

class Workspace;

enum class ResultsScope { None, Recent, All };

// Both download and read what is missing, the trunk's results included, and then rejudge the rows that it bears on.
Result<void> collectResults(Workspace &workspace, ResultsScope scope, const Task &task);
Result<void> collectResultsOf(Workspace &workspace, int number, const Task &task);

} // namespace prdesk
