#pragma once

#include "domain/findings.h"

#include <QAbstractTableModel>

namespace prdesk {

/// Benchmarks beside their bases, worst first.
class BenchmarkModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column {
        NameColumn,
        BarColumn,
        ChangeColumn,
        BaseColumn,
        ValueColumn,
        SpreadColumn,
        VerdictColumn,
        ColumnCount
    };
    enum Role { SortRole = Qt::UserRole };

    using QAbstractTableModel::QAbstractTableModel;

    /// Keeps the selection if the rows are the same benchmarks as before.
    void setBenchmarks(const QList<JudgedBenchmark> &benchmarks);
    const QList<JudgedBenchmark> &benchmarks() const { return m_benchmarks; }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString text(const JudgedBenchmark &benchmark, int column) const;
    QVariant sortKey(const QModelIndex &index) const;

    QList<JudgedBenchmark> m_benchmarks;
    QHash<QString, int> m_nameCounts;
    bool m_severalJobs = false;
};

} // namespace prdesk
