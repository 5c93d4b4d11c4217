#pragma once

#include "domain/findings.h"
#include "domain/profile/cisettings.h"

#include <QSet>

namespace prdesk {

/// What was read from one finished job: its log, and the artifacts that it uploaded.
struct JobResults
{
    Check check;
    Availability log = Availability::NotCollected;
    Availability artifacts = Availability::Read; ///< of the one that fared worst
    bool artifactsDone = false;
    QString problem;
    bool bypassed = false;
    bool guessed = false;  ///< it was given an artifact that another job may have uploaded
    QList<qint64> uploads; ///< the artifacts that its log names
    QList<qint64> readArtifacts;
    QDateTime attemptedAt;
    int failedAttempts = 0;

    int testCount = 0;
    QList<TestResult> tests; ///< passed and skipped ones only where they were asked for
    QList<BenchmarkResult> benchmarks;
    QList<Gate> gates;
    FailureAccount account;

    // What read the log.
    int reader = 1;
    QString profile; ///< its digest

    Availability availability() const;
    /// Its log or an artifact would not download, and has not since.
    bool isSetAside() const { return failedAttempts > 0 && (log == Availability::NotCollected || !artifactsDone); }
};

/// Null if there is none.
const JobResults *findJob(const QList<JobResults> &jobs, qint64 id);

bool hasFailedTests(const JobResults &job);
bool isFailedOrFlaky(const TestResult &test);

/// What identifies a test, whichever format reported it.
QString testKey(const TestResult &test);
QSet<QString> keysOfFailed(const QList<TestResult> &tests);
/// Its name, after its suite's unless it already starts so.
QString testTitle(const TestResult &test);

/// The jobs of a run that fit an artifact best, since GitHub does not say which one uploaded it. A log that names
/// the artifact decides; else the time does, and then the names.
QList<JobResults> likelyUploaders(const QList<JobResults> &jobs, qint64 artifactId, const QString &name,
                                  const QDateTime &createdAt);
/// Narrows those down by what the artifact holds.
QList<JobResults> likelyUploaders(const QList<JobResults> &jobs, const Report &report, const CiSettings &settings);

} // namespace prdesk
