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

/// The newest run of a check, and what it means.
struct JudgedCheck
{
    Check check;
    CheckState state = CheckState::Pending; ///< a failed approval gate is pending
    bool counts = false;                    ///< required, or no check is marked so
    QString backend;
    bool awaitsPermission = false;
    bool templateCheck = false;
    bool awaitsApproval = false;  ///< it failed as an approval gate
    QList<QStringList> approvers; ///< as in Gate; empty when the log was not read
    bool unrelated = false;       ///< it has failed tests, and all are `trunk` or `widespread`
    bool bypassed = false;
    Availability availability = Availability::NotCollected;
    QString problem; ///< why it is unreadable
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

} // namespace prdesk
