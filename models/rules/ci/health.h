#pragma once

#include "domain/findings.h"

#include <QMap>

namespace prdesk {

struct HealthEntry
{
    QString name; ///< empty for an unknown backend
    QStringList backends;
    QList<int> pulls;
    int count = 0;        ///< of failures, flaky runs or regressions
    bool onTrunk = false; ///< the test fails on a base branch too
    std::optional<double> worstLossPct;
};

/// What goes wrong across pull requests. Each list starts with what affects the most.
struct CiHealth
{
    QList<HealthEntry> failingTests;
    QList<HealthEntry> flakyTests;
    QList<HealthEntry> backends;
    QList<HealthEntry> regressedOperators; ///< a benchmark of no known operator goes under its own name
};

CiHealth ciHealth(const QMap<int, CiFindings> &findingsByPull);

} // namespace prdesk
