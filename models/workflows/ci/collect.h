#pragma once

#include "domain/check.h"
#include "domain/task.h"

namespace prdesk {

class Workspace;

enum class ResultsScope { None, Recent, All };

/// Reads a scope's name, as `--results` takes it.
Result<ResultsScope> resultsScopeNamed(const QString &name);

/// Whether logs that another profile read are read again and stored. A command that only looks leaves them.
enum class OtherProfiles { Replace, Leave };

// Both download and read what is missing, the trunk's results included, and then rejudge the rows that it bears on.
// Recent means only the jobs that failed, their re-runs, and benchmarks.
Result<void> collectResults(Workspace &workspace, ResultsScope scope, const Task &task);
Result<void> collectResultsOf(Workspace &workspace, int number, const Task &task,
                              ResultsScope scope = ResultsScope::All, OtherProfiles others = OtherProfiles::Replace);

/// The path of a job's whole log, which is downloaded again if it was not kept.
Result<QString> jobLogFile(Workspace &workspace, const Check &job, const Task &task);

} // namespace prdesk
