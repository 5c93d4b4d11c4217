#pragma once

#include "dashboard/chart.h"

namespace prdesk {

/// A bar for each reviewer, with how long those pull requests have waited.
class ReviewerChart : public Chart
{
public:
    ReviewerChart();

    void setLoads(const QList<ReviewerLoad> &loads);

protected:
    QList<Mark> layOutMarks() const override;
    void paintFrame(QPainter *painter) const override;

private:
    QRect barRect(qsizetype row) const;

    QList<ReviewerLoad> m_loads;
    int m_nameWidth = 0;
};

/// How many first-time contributors have had no answer, and who has waited longest.
class NewcomerChart : public Chart
{
public:
    NewcomerChart();

    void setNewcomers(const Newcomers &newcomers, const QDateTime &now);

protected:
    QList<Mark> layOutMarks() const override;
    void paintFrame(QPainter *painter) const override;

private:
    Tally m_waiting;
    QList<SummaryPtr> m_longest;
    QDateTime m_now;
};

} // namespace prdesk
