#pragma once

#include "domain/summary.h"

namespace prdesk {

/// Rows in memory, newest first. Copies of the lists are cheap snapshots for other threads.
class RowSet
{
public:
    const QList<SummaryPtr> &all() const { return m_all; }
    const QList<SummaryPtr> &open() const { return m_open; }
    SummaryPtr find(int number) const;

    void put(const SummaryPtr &row);
    void remove(int number);
    /// Adds those of these rows, which come newest first, that it does not hold yet.
    void fillIn(const QList<SummaryPtr> &rows);

private:
    QList<SummaryPtr> m_all;
    QList<SummaryPtr> m_open;
};

} // namespace prdesk
