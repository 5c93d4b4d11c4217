#pragma once

#include "domain/profile/cisettings.h"
#include "rules/ci/account.h"
#include "rules/ci/jobresults.h"

namespace prdesk {

/// What is known about a failed test beyond its own job.
struct FailureContext
{
    QString touchedPath; ///< the file of the pull request that holds the test or its operator
    QString branch;
    QString baseline;                     ///< the commit; empty if the job has no results on the branch
    std::optional<TestResult> atBaseline; ///< unset if it did not run there
    QList<int> otherPulls;                ///< by other authors, failing it in the same job at about that time
};

struct Blame
{
    TestVerdict verdict = TestVerdict::Unknown;
    QString evidence;
};

Blame blameFailure(const TestResult &test, const FailureContext &context, const CiSettings &settings);
/// Whether the context's `otherPulls` can change the verdict.
bool dependsOnOtherPulls(const TestResult &test, const FailureContext &context);
/// `atBaseline` stands in for the context's.
Blame blameCause(const Cause &cause, const RunOutcome &atBaseline, const FailureContext &context,
                 const CiSettings &settings);
/// The one of these paths that the cause names; empty if there is none.
QString pathBehindCause(const Cause &cause, const QStringList &paths);

/// The failed and flaky tests of several jobs, by key. A test fails in every case that fails in any of them.
QHash<QString, TestResult> failuresAmong(const QList<JobResults> &jobs);

/// Whether failures that are not the author's explain all of a failed job, with nothing left unread.
bool isUnrelatedFailure(const JobResults &job, const QList<JudgedTest> &tests, const QList<JudgedBenchmark> &benchmarks,
                        const QList<JudgedCause> &causes = {});

bool isSharedFailure(std::optional<TestVerdict> verdict);
bool isExcused(const JudgedTest &test);
bool isExcused(const JudgedCause &cause);
QString shortCommit(const QString &oid);

} // namespace prdesk
