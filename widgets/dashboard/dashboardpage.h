#pragma once

#include "live/jobs.h"
#include "rules/stats/statistics.h"

#include <QScrollArea>
#include <QTimer>

class QPushButton;

namespace prdesk {

class Banner;
class Card;
class Chart;
class FigureTile;
class HeatMap;
class ReviewerChart;
class Shell;
class TurnChart;
class WeekChart;

/// Charts of the pull requests that match the current query.
class DashboardPage : public QScrollArea
{
    Q_OBJECT

public:
    explicit DashboardPage(Shell &shell);

protected:
    void showEvent(QShowEvent *event) override;

private:
    Card *makeCard(Chart *chart, const QString &hint);
    void recount();
    void showStatistics();
    void showCaveat();
    void open(const QString &terms);

    Shell &m_shell;
    Banner *m_caveat;
    QList<FigureTile *> m_tiles;
    TurnChart *m_turns;
    ReviewerChart *m_reviewers;
    QPushButton *m_allReviewers;
    WeekChart *m_activity;
    WeekChart *m_compliance;
    HeatMap *m_classes;

    QString m_query; ///< that the charts show
    Statistics m_statistics;
    bool m_showsAllReviewers = false;
    Job m_counting;
    QTimer m_pause;
};

} // namespace prdesk
