#include "items/list/rowlist.h"

#include <algorithm>
#include <numeric>

namespace prdesk {

RowList::RowList(const QList<SummaryPtr> &source) : m_source(source), m_places(source.size())
{
    std::iota(m_places.begin(), m_places.end(), 0);
}

qsizetype RowList::indexOf(int number) const
{
    // The source is searched, since it lies in memory in its own order. An inserted row may stand in it twice.
    for (int place = 0; place < m_source.size(); ++place) {
        if (m_source[place]->number != number)
            continue;
        if (const qsizetype index = m_places.indexOf(place); index >= 0)
            return index;
    }
    return -1;
}

bool RowList::hasSameNumbers(const RowList &other) const
{
    return std::ranges::equal(m_places, other.m_places, [&](int mine, int theirs) {
        if (mine == Gap || theirs == Gap)
            return mine == theirs;
        return m_source[mine] == other.m_source[theirs] || m_source[mine]->number == other.m_source[theirs]->number;
    });
}

QList<SummaryPtr> RowList::toList() const
{
    QList<SummaryPtr> rows;
    rows.reserve(size());
    for (const int place : m_places) {
        if (place != Gap)
            rows.append(m_source[place]);
    }
    return rows;
}

void RowList::insert(qsizetype index, const SummaryPtr &row)
{
    m_places.insert(index, int(m_source.size()));
    m_source.append(row);
}

} // namespace prdesk
