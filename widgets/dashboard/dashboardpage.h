#pragma once

#include "live/coalescedjob.h"
#include "rules/stats/statistics.h"

#include <QScrollArea>
#include <QTimer>

class QLayout;
class QPushButton;

namespace prdesk {

class Banner;
class Card;
class CategoryChart;
class Chart;
class DivisionChart;
class HeatMap;
class NewcomerChart;
class ReviewerChart;
class SegmentedSwitch;
class Shell;
class SpeedChart;
class TurnChart;
class WeekChart;

/// Charts of the pull requests that match the page's query.
class DashboardPage : public QScrollArea
{
    Q_OBJECT

public:
    explicit DashboardPage(Shell &shell);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    QLayout *makeToolRow();
    QLayout *makeCards();
    Card *makeCard(Chart *chart, QWidget *corner);
    QPushButton *makeUnfoldButton();
    void recount();
    Job startCount(const std::function<void()> &finish);
    void showStatistics();
    void showCaveat();

    Shell &m_shell;
    Banner *m_caveat;
    SegmentedSwitch *m_period;
    SpeedChart *m_review;
    SpeedChart *m_merge;
    DivisionChart *m_division;
    CategoryChart *m_categories;
    QPushButton *m_allCategories;
    NewcomerChart *m_newcomers;
    TurnChart *m_turns;
    ReviewerChart *m_reviewers;
    QPushButton *m_allReviewers;
    WeekChart *m_activity;
    WeekChart *m_compliance;
    HeatMap *m_classes;

    QString m_query; ///< that the charts show
    QString m_asked; ///< that was last given to be counted
    Statistics m_statistics;
    CoalescedJob m_counting{[this](const std::function<void()> &finish) { return startCount(finish); }};
    QTimer m_pause;
};

} // namespace prdesk
