#pragma once

#include "domain/findings.h"
#include "domain/profile/cisettings.h"
#include "rules/ci/account.h"

#include <QDateTime>
#include <QMap>

namespace prdesk {

/// A workflow run of a pull request whose failed jobs can be run again.
struct Rerun
{
    int pull = 0;
    qint64 runId = 0;

    bool operator==(const Rerun &) const = default;
};

/// Failures of one job that began together, and that a branch or several authors share.
struct Incident
{
    QString workflow;
    QString job; ///< without the mark of a shard
    QString branch;
    QStringList tests;
    std::optional<Cause> cause;
    QDateTime since;     ///< of the first commit seen to fail, or else of the first failure
    QStringList commits; ///< from after `lastGood` to the first seen to fail; empty if the branch does not fail
    QString lastGood;    ///< empty if none is known, so that it may have begun earlier
    QList<int> suspects; ///< the pull requests of `commits`
    QList<int> pulls;    ///< the open ones that it fails
    QList<Rerun> reruns;
    bool fixed = false;
    QString fixedAt; ///< the first commit seen to pass again
};

struct PullFindings
{
    int number = 0;
    QString branch;
    QString baseOid;
    CiFindings findings;
};

/// A failed test or a cause, with every pull request in which it is not the author's.
struct SharedTrouble
{
    Incident incident; ///< as far as the pull requests tell
    QDateTime lastSeen;
    bool atBaseline = false;
};

/// All that is shared in one job, by the pull requests of one branch.
struct TroubledJob
{
    Check job;
    QString branch;
    QStringList bases;                     ///< the commits that those pull requests start from
    QMap<QString, SharedTrouble> troubles; ///< by key
    QDateTime lastRecovery;                ///< the latest start of a job that passed one of them on a retry
};

/// How a job fared on one commit of a branch. Where it did not run, nothing failed and nothing is complete.
struct BranchStep
{
    QString commit;
    QDateTime at;
    int pull = 0;
    RunOutcome outcome;
};

QList<TroubledJob> troubledJobs(const QList<PullFindings> &pulls, const CiSettings &settings);
/// `history` starts with the newest commit.
QList<Incident> incidentsOf(const TroubledJob &job, const QList<BranchStep> &history);
/// Those that are not mended first, and then those that block the most.
void sortIncidents(QList<Incident> &incidents);

/// Its first test and how many more, or its cause.
QString incidentTitle(const Incident &incident);
/// Where it began, and whether it is mended.
QString incidentSentence(const Incident &incident);

} // namespace prdesk
