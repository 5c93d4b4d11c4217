#pragma once

#include "rules/ci/jobresults.h"

#include <QSet>

#include <optional>

namespace prdesk {

// How far the failure of one job is accounted for, from its own results alone.

/// The line that explains its failure; unset where tests do, or nothing is known.
std::optional<Cause> causeOf(const JobResults &job);
/// What is unexplained of its failure.
QList<Gap> gapsOf(const JobResults &job);
/// Each line that explains one of its failed steps by a pattern of the profile.
QList<Cause> knownCauses(const JobResults &job);
/// Whether the machinery of CI failed its only failed step.
bool failedByInfrastructure(const JobResults &job);

/// What identifies a cause on any commit and machine. Empty if equal lines would not show it to be the same one.
QString causeKey(const Cause &cause);
/// The keys of its failed tests and its causes.
QSet<QString> failureKeys(const JobResults &job);

/// What fails in all shards of a job on one commit.
struct RunOutcome
{
    QSet<QString> failed;  ///< keys
    bool complete = false; ///< it ran to its end, so that nothing else fails there
};

RunOutcome outcomeOfRun(const QList<JobResults> &shards);

} // namespace prdesk
