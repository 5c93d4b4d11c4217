#pragma once

#include "live/labeling/batchrunner.h"

#include <QDialog>

class QCheckBox;
class QPlainTextEdit;
class QTreeView;

namespace prdesk {

class Banner;
class EmptyState;
class PlanModel;
class TextLabel;

/// Shows what a batch would do, and starts it if the user agrees. It deletes itself when it closes.
class PreviewDialog : public QDialog
{
    Q_OBJECT

public:
    /// Called again whenever the option is toggled.
    using Planner = std::function<Job(bool option, QObject *context, const BatchRunner::OnPlan &done)>;

    /// With no `optionText` there is no option.
    PreviewDialog(BatchRunner &runner, Planner planner, const QString &optionText, QWidget *parent);

private:
    void replan();
    void showPlan(const Result<BatchPlan> &plan);
    void fitColumn(int column, bool wide);
    void showDiff(int row);

    BatchRunner &m_runner;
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
