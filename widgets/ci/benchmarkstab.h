#pragma once

#include "live/jobs.h"
#include "shell/shell.h"

class QStackedLayout;

namespace prdesk {

class BenchmarkView;
class CiResults;
class EmptyState;
class TrendChart;

/// What a pull request slowed or sped up, with the base branch's history of the selected benchmark.
class BenchmarksTab : public DetailTab
{
    Q_OBJECT

public:
    BenchmarksTab(Desk &desk, CiResults &results, QWidget *parent = nullptr);

    void showDetail(const DetailPtr &detail) override;

private:
    void explainAbsence();
    void loadTrend();

    Desk &m_desk;
    CiResults &m_results;
    DetailPtr m_detail;
    Job m_trendJob;
    QStackedLayout *m_pages;
    BenchmarkView *m_view;
    TrendChart *m_trend;
    EmptyState *m_empty;
};

} // namespace prdesk
