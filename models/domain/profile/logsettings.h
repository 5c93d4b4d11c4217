#pragma once

#include "domain/report.h"

#include <QHash>
#include <QRegularExpression>

namespace prdesk {

/// A repository's own way of printing a test's outcome on one line.
struct HouseTestFormat
{
    QRegularExpression line;
    QHash<QString, TestStatus> statuses;    ///< by the printed word, in lower case
    TestStatus status = TestStatus::Failed; ///< where the line has no such word
};

/// A repository's own way of printing a benchmark.
struct HouseBenchmarkFormat
{
    QString metric;
    QString unit;
    bool higherIsBetter = false;
    QList<QRegularExpression> headings; ///< name the benchmark of the lines that follow
    QRegularExpression line;
    std::optional<QRegularExpression> each;  ///< for a line that holds many benchmarks
    QList<QRegularExpression> regressions;   ///< name a benchmark that failed the job
    QHash<QString, BenchmarkVerdict> grades; ///< by the printed word, in lower case
    std::optional<BenchmarkVerdict> grade;   ///< where the line has no such word
};

/// The lines by which a log tells the outcome of a gate.
struct GateFormat
{
    Gate::Kind kind = Gate::Kind::Approval;
    QList<QRegularExpression> headings; ///< say what the next outcome is about
    QList<QRegularExpression> passed;
    QList<QRegularExpression> failed;
    QList<QRegularExpression> waived;
    QList<QRegularExpression> reasons;   ///< explain a failure
    QList<QRegularExpression> demands;   ///< ask for an approval, which fails the gate
    QList<QRegularExpression> approvers; ///< find the logins in a demand
};

struct LogSettings
{
    QList<QRegularExpression> failureFacts;
    QList<QRegularExpression> failedBanners;    ///< open the list of tests that failed the job
    QList<QRegularExpression> recoveredBanners; ///< open the list of tests that the job let pass
    QList<QRegularExpression> buildErrors;
    QList<QRegularExpression> buildStops;
    QList<QRegularExpression> bypasses;
    QList<HouseTestFormat> tests;
    QList<HouseBenchmarkFormat> benchmarks;
    QList<GateFormat> gates;
};

} // namespace prdesk
