#pragma once

#include "domain/check.h"

#include <QStringList>

namespace prdesk {

// Rows for what GitHub leaves out of a commit's check list.

/// Of these workflow runs, each given as a check, those that have no job among `checks` and have not passed:
/// they wait for permission or for a runner, or could not start.
QList<Check> runsWithoutJobs(const QList<Check> &runs, const QList<Check> &checks);

/// A row for each required name that none of `checks` bears.
QList<Check> expectedChecks(const QStringList &required, const QList<Check> &checks);

} // namespace prdesk
