#pragma once

#include "dashboard/chart.h"

namespace prdesk {

/// Named bars on one scale, each divided in the same way.
class StackedBars : public Chart
{
protected:
    struct Segment
    {
        Tally tally;
        qint64 size = 0;
        QString text;
        QString detail; ///< for its tooltip
    };
    struct Bar
    {
        QString name;
        Tally total;
        QString totalText;
        QList<Segment> segments;
    };

    using Chart::Chart;

    void setBars(const QList<Bar> &bars, const QStringList &legend);
    virtual QList<QColor> colors() const = 0;

    QList<Mark> layOutMarks() const override;
    void paintFrame(QPainter *painter) const override;

private:
    QRect trackRect(qsizetype row) const;

    QList<Bar> m_bars;
    QStringList m_legend;
    int m_nameWidth = 0;
    int m_totalWidth = 0;
};

/// A bar for each party whose turn it can be, divided by age.
class TurnChart : public StackedBars
{
public:
    TurnChart();

    void setTable(const TallyTable &table);

protected:
    QList<QColor> colors() const override;
};

/// The average time to merge in the period and in the one before, divided by who was awaited.
class DivisionChart : public StackedBars
{
public:
    DivisionChart();

    void setDivisions(const TimeDivision &current, const TimeDivision &previous);

protected:
    QList<QColor> colors() const override;
};

} // namespace prdesk
