#pragma once

#include "domain/check.h"
#include "domain/names.h"
#include "domain/report.h"

namespace prdesk {

enum class TestVerdict { New, Trunk, Widespread, Unknown };
PRDESK_NAMES(TestVerdict, {New, "new"}, {Trunk, "trunk"}, {Widespread, "widespread"}, {Unknown, "unknown"})

/// Why a check's results are, or are not, at hand.
enum class Availability { NotCollected, Read, Partial, Unfinished, Expired, Missing, Unreadable, External };
PRDESK_NAMES(Availability, {NotCollected, "not-collected"}, {Read, "read"}, {Partial, "partial"},
             {Unfinished, "unfinished"}, {Expired, "expired"}, {Missing, "missing"}, {Unreadable, "unreadable"},
             {External, "external"})

/// What made a step fail where no test did, judged as a failed test is.
struct JudgedCause
{
    Cause cause;
    TestVerdict verdict = TestVerdict::Unknown;
    QString evidence;
};

/// The newest run of a check, and what it means.
struct JudgedCheck
{
    Check check;
    CheckState state = CheckState::Pending; ///< a failed approval gate is pending
    bool counts = false;                    ///< towards the state of all checks
    QString backend;
    bool awaitsPermission = false;
    bool templateCheck = false;
    bool awaitsApproval = false;  ///< it failed as an approval gate
    QList<QStringList> approvers; ///< as in Gate; empty when the log was not read
    bool unrelated = false;       ///< its failure is accounted for in full, and none of it is the author's
    bool bypassed = false;
    Availability availability = Availability::NotCollected;
    QString problem;             ///< why it is unreadable or set aside
    bool setAside = false;       ///< its log or an artifact would not download, and is tried again later
    bool blocksRequired = false; ///< it failed, and checks that count never ran
    bool hasTwin = false;        ///< its workflow also ran for another event
    std::optional<Cause> cause;  ///< unset where tests explain the failure, or nothing failed
    QList<JudgedCause> causes;   ///< each known line that explains a failed step
    QList<Gap> gaps;             ///< what is unexplained of its failure
};

struct JudgedTest
{
    TestResult result;
    qint64 jobId = 0;
    QString job;
    QString operatorName;
    QString backend;
    std::optional<TestVerdict> verdict; ///< for failed tests
    QString evidence;
};

struct JudgedBenchmark
{
    Comparison comparison;
    qint64 jobId = 0;
    QString job;
    QString operatorName;
};

struct JudgedGate
{
    Gate gate;
    qint64 jobId = 0;
    QString job;
};

/// All that CI says about a pull request's head commit.
struct CiFindings
{
    CiState state = CiState::None;
    QList<JudgedCheck> checks;
    QList<JudgedTest> tests;
    QList<JudgedBenchmark> benchmarks;
    QList<JudgedGate> gates;
    QStringList touchedOperators;
    QString baseline; ///< the commit compared with; empty when there is none
};

/// A benchmark's value on one commit of a branch.
struct TrendPoint
{
    QString commit;
    QDateTime at;
    double value = 0;
};

} // namespace prdesk
