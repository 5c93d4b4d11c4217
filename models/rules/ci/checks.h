#pragma once

#include "domain/profile/cisettings.h"
#include "rules/ci/jobresults.h"

namespace prdesk {

/// "workflow / name", or the name alone for a check from outside Actions.
QString checkTitle(const Check &check);
/// The same, with the event where the workflow ran for several.
QString checkTitle(const JudgedCheck &judged);
bool matchesAny(const QList<QRegularExpression> &patterns, const QString &text);

/// Whether both are runs of one check. A workflow that runs for two events makes two.
bool isSameCheck(const Check &one, const Check &other);
/// The newest run of each check, in the order given.
QList<Check> newestChecks(const QList<Check> &checks);
/// A row for each check that the profile expects and none of these is.
QList<Check> unreportedChecks(const QList<Check> &checks, const CiSettings &settings);
QString unshardedName(const Check &check, const CiSettings &settings);
/// What all shards of a job have in common, on any commit.
QString jobFamily(const Check &check, const CiSettings &settings);

/// By GitHub's word alone, so an approval gate fails here.
CheckState stateOf(const Check &check);
/// Whether Actions should hold a log for it.
bool hasLog(const Check &check);

/// Sets what depends on no other check, pull request or branch. `results` is null if nothing was collected.
JudgedCheck judgeCheck(const Check &check, const JobResults *results, const CiSettings &settings);
/// Marks the checks that count, and gives their sum.
CiState sumUpChecks(QList<JudgedCheck> &checks, const CiSettings &settings = {});

/// The Actions runs with a failed job, or a failed approval gate, that have ended: GitHub re-runs no others.
QList<qint64> rerunnableRuns(const QList<JudgedCheck> &checks);

} // namespace prdesk
