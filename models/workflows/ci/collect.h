#pragma once

#include "domain/check.h"
#include "domain/task.h"

namespace prdesk {

class Workspace;

enum class ResultsScope { None, Recent, All };

// Both download and read what is missing, the trunk's results included, and then rejudge the rows that it bears on.
Result<void> collectResults(Workspace &workspace, ResultsScope scope, const Task &task);
Result<void> collectResultsOf(Workspace &workspace, int number, const Task &task);

/// The path of a job's whole log, which is downloaded again if it was not kept.
Result<QString> jobLogFile(Workspace &workspace, const Check &job, const Task &task);

} // namespace prdesk
