#pragma once

#include "dashboard/chart.h"

namespace prdesk {

/// A bar for each party whose turn it can be, divided by age.
class TurnChart : public Chart
{
public:
    explicit TurnChart(const QString &name);

    void setTable(const TallyTable &table);

protected:
    QList<Mark> layOutMarks() const override;
    void paintFrame(QPainter *painter) const override;

private:
    QRect rowRect(qsizetype row) const;
    QList<QColor> colors() const;

    TallyTable m_table;
};

/// A bar for each reviewer, with how long those pull requests have waited.
class ReviewerChart : public Chart
{
public:
    explicit ReviewerChart(const QString &name);

    void setLoads(const QList<ReviewerLoad> &loads);

protected:
    QList<Mark> layOutMarks() const override;
    void paintFrame(QPainter *painter) const override;

private:
    QRect rowRect(qsizetype row) const;
    QRect barRect(qsizetype row) const;

    QList<ReviewerLoad> m_loads;
    int m_nameWidth = 0;
};

} // namespace prdesk
