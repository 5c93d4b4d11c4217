#include "live/rowset.h"

#include <algorithm>

namespace prdesk {

namespace {

qsizetype placeOf(const QList<SummaryPtr> &rows, int number)
{
    return std::partition_point(rows.begin(), rows.end(),
                                [number](const SummaryPtr &row) { return row->number > number; })
           - rows.begin();
}

/// A null row removes.
void setRow(QList<SummaryPtr> &rows, int number, const SummaryPtr &row)
{
    const qsizetype place = placeOf(rows, number);
    const bool present = place < rows.size() && rows.at(place)->number == number;
    if (present && row)
        rows[place] = row;
    else if (present)
        rows.removeAt(place);
    else if (row)
        rows.insert(place, row);
}

} // namespace

SummaryPtr RowSet::find(int number) const
{
    const SummaryPtr row = m_all.value(placeOf(m_all, number));
    return row && row->number == number ? row : nullptr;
}

void RowSet::put(const SummaryPtr &row)
{
    setRow(m_all, row->number, row);
    setRow(m_open, row->number, row->state == PullState::Open ? row : nullptr);
}

void RowSet::remove(int number)
{
    setRow(m_all, number, nullptr);
    setRow(m_open, number, nullptr);
}

void RowSet::fillIn(const QList<SummaryPtr> &rows)
{
    QList<SummaryPtr> merged;
    merged.reserve(m_all.size() + rows.size());
    std::set_union(m_all.cbegin(), m_all.cend(), rows.begin(), rows.end(), std::back_inserter(merged),
                   [](const SummaryPtr &one, const SummaryPtr &other) { return one->number > other->number; });
    m_all = merged;
    m_open.clear();
    std::copy_if(merged.cbegin(), merged.cend(), std::back_inserter(m_open),
                 [](const SummaryPtr &row) { return row->state == PullState::Open; });
}

} // namespace prdesk
