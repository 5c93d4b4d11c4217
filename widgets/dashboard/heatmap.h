#pragma once

#include "dashboard/chart.h"

namespace prdesk {

/// Categories by types, darker where there are more.
class HeatMap : public Chart
{
public:
    HeatMap();

    void setTable(const TallyTable &table, const Taxonomy &taxonomy);

protected:
    QList<Mark> layOutMarks() const override;
    void paintFrame(QPainter *painter) const override;

private:
    /// Column -1 holds the names, and the one after the last the totals.
    QRect cellRect(qsizetype row, qsizetype column) const;

    TallyTable m_table;
    QList<int> m_edges{0}; ///< of the columns, before scaling: a long name gets a wider one
    int m_nameWidth = 0;
};

} // namespace prdesk
