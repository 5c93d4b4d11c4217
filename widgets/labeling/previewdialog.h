#pragma once

#include "live/jobs.h"
#include "rules/batch/plan.h"

#include <QDialog>

class QCheckBox;
class QPlainTextEdit;
class QTreeView;

namespace prdesk {

class Banner;
class Desk;
class EmptyState;
class PlanModel;
class TextLabel;
class Workspace;

/// Shows what a batch would do, and starts it if the user agrees. It deletes itself when it closes.
class PreviewDialog : public QDialog
{
    Q_OBJECT

public:
    /// Runs off the GUI thread, again whenever the option is toggled.
    using Planner = std::function<Result<BatchPlan>(Workspace &, bool option, const Task &)>;

    /// With no `optionText` there is no option.
    PreviewDialog(Desk &desk, Planner planner, const QString &optionText, QWidget *parent);

signals:
    void confirmed(const prdesk::BatchPlan &plan);

private:
    void replan();
    void showPlan(const Result<BatchPlan> &plan);
    void fitColumn(int column, bool wide);
    void showDiff(int row);

    Desk &m_desk;
    Planner m_planner;
    Job m_job;
    BatchPlan m_plan;
    TextLabel *m_title;
    TextLabel *m_summary;
    Banner *m_banner;
    PlanModel *m_model;
    QTreeView *m_table;
    EmptyState *m_empty;
    QPlainTextEdit *m_diff;
    QCheckBox *m_option;
    QPushButton *m_start;
};

} // namespace prdesk
