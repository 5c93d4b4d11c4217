#pragma once

#include "rules/ci/incidents.h"

namespace prdesk {

struct HealthEntry
{
    QString name;         ///< empty for an unknown backend
    QStringList backends; ///< or the jobs, for a failure that is no test's
    QList<int> pulls;
    int count = 0;        ///< of failures, flaky runs or regressions
    bool onTrunk = false; ///< the test fails on a base branch too
    std::optional<double> worstLossPct;
};

/// What goes wrong across pull requests. Each list starts with what affects the most.
struct CiHealth
{
    QList<Incident> incidents;
    QList<HealthEntry> failingTests;
    QList<HealthEntry> otherFailures; ///< gates, and jobs that failed with no test to explain it
    QList<HealthEntry> flakyTests;
    QList<HealthEntry> backends;
    QList<HealthEntry> regressedOperators; ///< a benchmark of no known operator goes under its own name
};

/// All but the incidents. Pull requests must come in order.
CiHealth ciHealth(const QList<PullFindings> &pulls);

} // namespace prdesk
