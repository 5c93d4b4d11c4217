#pragma once

#include "domain/findings.h"
#include "domain/profile/cisettings.h"

namespace prdesk {

// Each gives today's name for a legacy one, and an empty string where the profile's patterns find nothing.
QString operatorOfPath(const QString &path, const CiSettings &settings);
QString operatorOfTest(const TestResult &test, const CiSettings &settings);
QString operatorOfBenchmark(const QString &name, const CiSettings &settings);
QString backendOfCheck(const Check &check, const CiSettings &settings);
/// `jobBackend` is empty for a test that belongs to no job.
QString backendOfTest(const TestResult &test, const QString &jobBackend, const CiSettings &settings);

/// Sorted, each once.
QStringList touchedOperators(const QStringList &paths, const CiSettings &settings);
/// Whether they are the same, or one is a group that holds the other.
bool operatorsOverlap(const QString &one, const QString &other, const CiSettings &settings);

/// The path that holds this test, or else one that holds its operator; empty if there is none.
QString pathBehindTest(const TestResult &test, const QStringList &paths, const CiSettings &settings);

/// With operator and backend, and no verdict.
JudgedTest describeTest(const TestResult &test, const QString &jobBackend, const CiSettings &settings);
QList<JudgedTest> describeTests(const QList<TestResult> &tests, const CiSettings &settings);

/// The command that runs a test locally, safe to paste into a shell; empty if the profile knows none.
QString localCommand(const TestResult &test, const CiSettings &settings);

} // namespace prdesk
