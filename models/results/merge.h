#pragma once

#include "domain/report.h"
#include "results/core/unnamedtests.h"

#include <QHash>
#include <QMap>

namespace prdesk {

/// Joins reports on the same run, such as the members of an archive, or a log and an artifact.
///
/// A test that several of them hold counts once, with the worst status and the fullest account of its failure.
/// Namesakes within one report stay apart.
class ReportMerger
{
public:
    /// `source` tells apart benchmarks that share a name. One that two formats give with one value counts once.
    void add(const Report &report, const QString &source);
    Report merged() const;

private:
    struct Origin
    {
        QString source;
        QString format;
    };

    void addTests(const QList<TestResult> &tests);
    void addBenchmark(const BenchmarkResult &benchmark, const Origin &origin);
    void addAccount(const FailureAccount &account);
    void addGate(const Gate &gate);

    Report m_report;
    QStringList m_formats;
    /// By their report's number of tests, which is all that tells whether two reports count the same ones.
    QMap<qsizetype, QList<TestResult>> m_unnamed;
    QHash<QString, QList<qsizetype>> m_testIndexes;
    QHash<std::pair<QString, QString>, QList<qsizetype>> m_benchmarkIndexes;
    QList<Origin> m_origins; ///< of each benchmark
};

} // namespace prdesk
