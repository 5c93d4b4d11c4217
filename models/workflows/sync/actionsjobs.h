#pragma once

#include "github/pullfetcher.h"

namespace prdesk {

class RestCalls;
class Workspace;

/// Gives a pull request the jobs that its token may not read as check runs, through Actions. That takes a call for
/// each run, so the jobs in `cached` are used where their run has not changed, and in the background one row stands
/// for a run that passed at once. `required` loses the names that such a row vouches for.
/// On failure the pull request has a row for each run that is known.
Result<void> addActionsJobs(Workspace &workspace, RestCalls &rest, FetchedPull &fetched, const QList<Check> &cached,
                            QStringList &required, Pace pace, const Task &task);

} // namespace prdesk
