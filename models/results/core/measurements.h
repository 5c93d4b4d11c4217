#pragma once

#include "results/core/readcontext.h"

#include <QHash>

namespace prdesk {

/// None for what is no finite number.
std::optional<double> finiteNumber(QStringView text);

/// As a program or a spreadsheet writes it in its own locale: `1,5`, `1.234,5` or `1,234.5`.
std::optional<double> localNumber(QString text);
/// The same, but for `1,234`, which is a thousand and more.
std::optional<double> groupedNumber(const QString &text);

/// Sets the benchmark's unit; if it is one of time, turns its figures into nanoseconds.
void applyUnit(BenchmarkResult &benchmark, const QString &unit);

/// The benchmarks of one format, each once by its name and metric.
class BenchmarkList
{
public:
    explicit BenchmarkList(ReadContext &context) : m_context(context) {}

    /// Adds it if it is new. Null past the limit.
    BenchmarkResult *entry(const QString &name, const QString &metric);
    /// A second benchmark of the same name is told apart as "name #2".
    void addApart(BenchmarkResult benchmark);
    const QList<BenchmarkResult> &all() const { return m_benchmarks; }

private:
    using Key = std::pair<QString, QString>;

    ReadContext &m_context;
    QList<BenchmarkResult> m_benchmarks;
    QHash<Key, qsizetype> m_indexes;
    QHash<Key, int> m_namesakes;
};

/// Gathers the rows of Google Benchmark's three formats into one benchmark for each name.
class GbenchRows
{
public:
    enum class Kind { Run, Median, Mean, Unmarked };

    explicit GbenchRows(ReadContext &context) : m_context(&context) {}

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

    ReadContext *m_context;
    QList<Rows> m_rows;
    QHash<QString, qsizetype> m_indexes;
};

} // namespace prdesk
