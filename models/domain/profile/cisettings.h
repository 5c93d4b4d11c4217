#pragma once

#include <QHash>
#include <QRegularExpression>
#include <QStringList>

namespace prdesk {

/// A kind of hardware, and how jobs, devices and tests name it.
struct Backend
{
    QString name;
    QRegularExpression checks;
    QRegularExpression places;
    QRegularExpression tests;
    bool host = false; ///< jobs for other backends run its kernels too
};

/// How to run a test on one's own machine.
struct TestCommand
{
    QRegularExpression tests;
    QString command; ///< `{test}` stands for the name
};

/// A check that must report before a pull request is ready, though GitHub does not require it.
struct ExpectedCheck
{
    QString name;
    QRegularExpression checks;
};

struct CiSettings
{
    double benchmarkBandPct = 5;
    int baselineDays = 7;
    int historyRuns = 10;
    int widespreadPulls = 3;
    int widespreadDays = 3;
    int recentDays = 14;

    qint64 maxLogBytes = 0;
    qint64 maxArtifactBytes = 0;
    qint64 smallArtifactBytes = 0; ///< up to this size an artifact is read whatever its name
    qint64 keptLogBytes = 0;
    QList<QRegularExpression> resultArtifacts;

    // Matched against "workflow / name".
    QList<QRegularExpression> countedChecks; ///< besides those that GitHub requires
    QList<QRegularExpression> ignoredChecks; ///< unless GitHub requires them
    QList<ExpectedCheck> expectedChecks;
    QList<QRegularExpression> approvalChecks;
    QList<QRegularExpression> likelyApprovalChecks; ///< gates, unless the log shows none
    QList<QRegularExpression> templateChecks;
    QList<QRegularExpression> benchmarkChecks;
    QList<QRegularExpression> shardMarks;
    QList<Backend> backends;

    // Each captures the operator as `op`.
    QList<QRegularExpression> operatorPaths;
    QList<QRegularExpression> operatorTests;
    QList<QRegularExpression> operatorBenchmarks;
    QHash<QString, QString> operatorAliases;
    QHash<QString, QStringList> operatorGroups; ///< the operators in a file that holds several

    QList<TestCommand> testCommands;
};

} // namespace prdesk
