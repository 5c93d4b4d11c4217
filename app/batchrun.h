#pragma once

#include "command.h"
#include "domain/summary.h"

namespace prdesk {

struct BatchPlan;

QCommandLineOption queryOption();
/// `more`, and then --dry-run and --yes.
QList<QCommandLineOption> batchOptions(const QList<QCommandLineOption> &more);

/// Refuses a missing --query, since a slip must not select every pull request.
Result<QString> requiredQuery(const Invocation &invocation);
/// What --query matches in the cache. An error if nothing has been synced.
Result<QList<SummaryPtr>> queriedPulls(const Invocation &invocation, Workspace &workspace);

/// Prints the plan, asks, sends it, and reports on every write that failed.
Result<ExitCode> runBatch(Invocation &invocation, Workspace &workspace, const BatchPlan &plan);

} // namespace prdesk
