#pragma once

#include "rules/ci/incidents.h"

#include <QAction>

#include <optional>

namespace prdesk {

class BatchRunner;
class CiResults;
class Shell;

/// Re-runs the failed jobs of the selected pull requests: of one at once, and of several as a batch with a preview.
/// While it is disabled, its tooltip says why.
class RerunAction : public QAction
{
    Q_OBJECT

public:
    RerunAction(Shell &shell, CiResults &results);

    /// With `only`, just those of their workflow runs.
    void preview(const QList<int> &numbers, const std::optional<QList<Rerun>> &only);

private:
    QString obstacle() const;
    void refresh();
    void submit();

    Shell &m_shell;
    CiResults &m_results;
    BatchRunner *m_batches = nullptr; ///< made when first needed
    bool m_submitting = false;
};

} // namespace prdesk
