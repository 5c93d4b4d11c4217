#pragma once

#include "domain/report.h"

#include <QHash>

namespace prdesk {

/// None for what is no finite number.
std::optional<double> finiteNumber(QStringView text);

/// Sets the benchmark's unit; if it is one of time, turns its figures into nanoseconds.
void applyUnit(BenchmarkResult &benchmark, const QString &unit);

/// Gathers the rows of Google Benchmark's three formats into one benchmark for each name.
class GbenchRows
{
public:
    enum class Kind { Run, Median, Mean, Unmarked };

    /// An unmarked row is told from an aggregate by its name and its neighbours.
    void add(const QString &name, Kind kind, double time, const QString &unit, qint64 iterations = 0);
    QList<BenchmarkResult> benchmarks() const;

private:
    struct Rows
    {
        QString name;
        QList<double> runs;
        std::optional<double> median;
        std::optional<double> mean;
        bool unmarked = false;
        qint64 iterations = 0;
    };

    const Rows *find(const QString &name) const;
    bool isAggregate(const Rows &rows) const;

    QList<Rows> m_rows;
    QHash<QString, qsizetype> m_indexes;
};

} // namespace prdesk
