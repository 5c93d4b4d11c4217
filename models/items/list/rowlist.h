#pragma once

#include "domain/summary.h"

namespace prdesk {

/// Rows picked from a shared list by their places in it. Copying 50,000 shared pointers for each keystroke would cost
/// more than finding them.
class RowList
{
public:
    /// A place that holds no row, such as a heading's.
    static constexpr int Gap = -1;

    RowList() = default;
    /// All of them, in their order.
    explicit RowList(const QList<SummaryPtr> &source);
    RowList(QList<SummaryPtr> source, QList<int> places) : m_source(std::move(source)), m_places(std::move(places)) {}

    qsizetype size() const { return m_places.size(); }
    bool isEmpty() const { return m_places.isEmpty(); }
    const QList<SummaryPtr> &source() const { return m_source; }
    const QList<int> &places() const { return m_places; }
    /// Null for a gap, or out of range.
    SummaryPtr value(qsizetype index) const { return m_source.value(m_places.value(index, Gap)); }
    /// -1 if that pull request is not among them.
    qsizetype indexOf(int number) const;
    /// Whether both have the same pull requests and gaps in the same order, whatever their data.
    bool hasSameNumbers(const RowList &other) const;
    /// Leaves the gaps out.
    QList<SummaryPtr> toList() const;

    void insert(qsizetype index, const SummaryPtr &row);

private:
    QList<SummaryPtr> m_source;
    QList<int> m_places;
};

} // namespace prdesk
