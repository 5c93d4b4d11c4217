#pragma once

#include "domain/summary.h"
#include "labeling/previewdialog.h"
#include "rules/batch/assignmentsheet.h"
#include "rules/batch/labelplan.h"
#include "rules/suggest/suggestion.h"

namespace prdesk {

class Assigner;
class Shell;

/// The steps from a wish to an assignment or a running batch, shared by the list and the Labeling page.
class LabelingFlow : public QObject
{
    Q_OBJECT

public:
    explicit LabelingFlow(Shell &shell);

    Shell &shell() const { return m_shell; }
    Assigner &assigner() const { return *m_assigner; }
    BatchRunner &batches() const { return *m_batches; }

    /// Opens a picker of the classes of these facets, with `typed` in its box. An empty name means that the assignment
    /// is dropped.
    void pickClass(const QList<Facet> &facets, bool offerClearing, const QString &typed,
                   const std::function<void(Facet, const QString &)> &picked);
    void pickAndAssign(const QList<SummaryPtr> &pulls, Facet facet);
    /// With `announce`, a message says so and offers to take it back.
    void assign(const QList<ClassChoice> &choices, bool announce);
    void importAssignments();
    void exportAssignments();

    void pickLabels(const QList<SummaryPtr> &pulls);
    void previewLabels(const BatchRunner::Targets &targets, const LabelRequest &request);
    void previewFixes(const BatchRunner::Targets &targets);
    /// With no id, the last batch.
    void previewUndo(const QString &batchId = {});

private:
    void preview(const PreviewDialog::Planner &planner, const QString &optionText);
    void applySheet(const Result<AssignmentSheet> &sheet);
    void chooseSheet(bool saving, const std::function<void(const QString &path)> &use);

    Shell &m_shell;
    Assigner *m_assigner;
    BatchRunner *m_batches;
};

} // namespace prdesk
