#pragma once

#include "dashboard/chart.h"

namespace prdesk {

/// How long one wait lasts: the period's figures, above the median and 90th percentile of each week.
class SpeedChart : public Chart
{
public:
    SpeedChart(const QString &name, const QString &meaning);

    void setSpeed(const Speed &speed, const QList<QDate> &weeks, qsizetype mostWeeks);

protected:
    QList<Mark> layOutMarks() const override;
    void paintFrame(QPainter *painter) const override;

private:
    void paintFigures(QPainter *painter) const;
    void paintWeeks(QPainter *painter) const;
    QRect plot() const;
    QRect weekRect(qsizetype week) const;
    int heightOf(qint64 seconds) const;

    Speed m_speed;
    QList<QDate> m_weeks;
    int m_axisWidth = 0;
    qint64 m_floor = 1; ///< the ends of the scale, in seconds
    qint64 m_ceiling = 2;
};

/// Both waits of each category, against the period before.
class CategoryChart : public Chart
{
public:
    CategoryChart();

    void setSpeeds(const QList<CategorySpeed> &speeds, const Taxonomy &taxonomy);

protected:
    QList<Mark> layOutMarks() const override;
    void paintFrame(QPainter *painter) const override;

private:
    /// Rows -2 and -1 are the headers. Half 0 is the first review's, and 1 the merge's.
    QRect halfRect(qsizetype row, int half) const;

    QList<CategorySpeed> m_speeds;
    int m_nameWidth = 0;
};

} // namespace prdesk
