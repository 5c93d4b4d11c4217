#pragma once

#include "live/jobs.h"
#include "shell/shell.h"

class QBoxLayout;
class QScrollArea;
class QStackedLayout;

namespace prdesk {

class Banner;
class CauseView;
class ChecksView;
class CiResults;
class EmptyState;
class FailureView;
class GatesView;
class IconLabel;
class OperatorGridView;
class ProgressRow;
class TextLabel;

/// What failed on a pull request, whose fault it is, and how its checks stand.
class TestsTab : public DetailTab
{
    Q_OBJECT

public:
    TestsTab(Shell &shell, CiResults &results, const QList<QAction *> &actions, QWidget *parent = nullptr);

    void showDetail(const DetailPtr &detail) override;

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QWidget *makeReport();
    void arrangeColumns();
    void showHeadline();
    void showGaps();
    void collectTheRest();
    void stopWork();
    void revealFailure(const QString &operatorName, const QString &backend, const QString &dtype);
    void openLogAt(qint64 jobId, qint64 line);

    Shell &m_shell;
    CiResults &m_results;
    DetailPtr m_detail;
    Job m_job; ///< the one that `m_progress` stands for
    QStackedLayout *m_pages;
    EmptyState *m_empty;
    IconLabel *m_icon;
    TextLabel *m_headline;
    ProgressRow *m_progress;
    Banner *m_gaps;
    Banner *m_logProblem;
    QScrollArea *m_scroll = nullptr;
    QBoxLayout *m_columns;
    CauseView *m_causes;
    GatesView *m_gates;
    FailureView *m_failures;
    OperatorGridView *m_grid;
    ChecksView *m_checks;
};

} // namespace prdesk
