#include "ci/rerunaction.h"

#include "domain/tr.h"
#include "kit/icons.h"
#include "labeling/previewdialog.h"
#include "live/ci/ciresults.h"
#include "live/desk.h"
#include "rules/ci/reruns.h"
#include "shell/shell.h"

#include <QPointer>

namespace prdesk {

RerunAction::RerunAction(Shell &shell, CiResults &results)
    : QAction(themedIcon(u"sync"_s), Tr::tr("Re-run failed jobs"), &shell), m_shell(shell), m_results(results)
{
    setObjectName(u"rerunFailed"_s);
    connect(this, &QAction::triggered, this, &RerunAction::submit);
    for (const auto signal : {&Desk::detailChanged, &Desk::outboxChanged, &Desk::repositoryChanged})
        connect(&shell.desk(), signal, this, &RerunAction::refresh);
    connect(&shell, &Shell::selectionChanged, this, &RerunAction::refresh);
    refresh();
}

void RerunAction::preview(const QList<int> &numbers, const std::optional<QList<Rerun>> &only)
{
    if (!m_batches)
        m_batches = new BatchRunner(m_shell.desk(), this);
    const auto planner = [this, numbers, only](bool, QObject *context, const BatchRunner::OnPlan &done) {
        return m_results.planReruns(numbers, only, context, done);
    };
    (new PreviewDialog(*m_batches, planner, {}, &m_shell))->open();
}

QString RerunAction::obstacle() const
{
    const Desk &desk = m_shell.desk();
    if (desk.repository().permission != Permission::Write)
        return Tr::tr("Re-running jobs needs write access to the repository.");
    if (m_shell.selectedPulls().size() > 1)
        return {};
    const QList<JudgedCheck> checks = desk.detail() ? desk.detail()->findings.checks : QList<JudgedCheck>();
    return m_submitting || runsToQueue(checks, desk.outbox()).isEmpty() ? rerunObstacle(checks) : QString();
}

void RerunAction::refresh()
{
    const QString why = obstacle();
    setEnabled(why.isEmpty());
    setToolTip(why.isEmpty() ? text() : why);
}

void RerunAction::submit()
{
    QList<int> numbers;
    for (const SummaryPtr &row : m_shell.selectedPulls())
        numbers.append(row->number);
    if (numbers.size() > 1) {
        preview(numbers, std::nullopt);
        return;
    }
    const Desk &desk = m_shell.desk();
    const QList<qint64> runs = runsToQueue(desk.detail()->findings.checks, desk.outbox());
    m_submitting = true;
    refresh();
    m_results.rerun(desk.detail()->pull.number, runs, [self = QPointer(this), count = int(runs.size())](bool stored) {
        if (!self)
            return;
        self->m_submitting = false;
        self->refresh();
        if (stored)
            self->m_shell.announce(Tr::tr("Queued a re-run of the failed jobs of %Ln workflows.", nullptr, count));
    });
}

} // namespace prdesk
