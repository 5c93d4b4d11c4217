#include "ci/rerunaction.h"

#include "domain/tr.h"
#include "domain/writes/kinds.h"
#include "kit/icons.h"
#include "live/desk.h"
#include "rules/ci/checks.h"
#include "shell/shell.h"

#include <QPointer>

#include <algorithm>

namespace prdesk {

RerunAction::RerunAction(Shell &shell)
    : QAction(themedIcon(u"sync"_s), Tr::tr("Re-run failed jobs"), &shell), m_shell(shell)
{
    setObjectName(u"rerunFailed"_s);
    connect(this, &QAction::triggered, this, &RerunAction::submit);
    for (const auto signal : {&Desk::detailChanged, &Desk::outboxChanged, &Desk::repositoryChanged})
        connect(&shell.desk(), signal, this, &RerunAction::refresh);
    refresh();
}

QList<Write> RerunAction::writes() const
{
    const Desk &desk = m_shell.desk();
    QList<Write> writes;
    for (const qint64 runId : rerunnableRuns(desk.detail()->findings.checks)) {
        const bool queued = std::ranges::any_of(desk.outbox(), [&](const OutboxEntry &entry) {
            const auto *rerun = entry.write.as<RerunFailed>();
            return entry.isWaiting() && rerun && rerun->runId == runId;
        });
        if (!queued)
            writes.append(RerunFailed{.number = desk.detail()->pull.number, .runId = runId});
    }
    return writes;
}

QString RerunAction::obstacle() const
{
    const Desk &desk = m_shell.desk();
    const auto failedInActions = [](const JudgedCheck &judged) {
        return judged.check.source == Check::Source::Actions && stateOf(judged.check) == CheckState::Failing;
    };
    if (!desk.detail() || std::ranges::none_of(desk.detail()->findings.checks, failedInActions))
        return Tr::tr("No job of GitHub Actions has failed.");
    if (desk.repository().permission != Permission::Write)
        return Tr::tr("Re-running jobs needs write access to the repository.");
    if (rerunnableRuns(desk.detail()->findings.checks).isEmpty())
        return Tr::tr("GitHub re-runs a workflow only once all its jobs have ended.");
    return m_submitting || writes().isEmpty() ? Tr::tr("The re-run is waiting in the outbox.") : QString();
}

void RerunAction::refresh()
{
    const QString why = obstacle();
    setEnabled(why.isEmpty());
    setToolTip(why.isEmpty() ? text() : why);
}

void RerunAction::submit()
{
    const QList<Write> reruns = writes();
    m_submitting = true;
    refresh();
    m_shell.desk().submit(reruns, [self = QPointer(this), count = reruns.size()](bool stored) {
        if (!self)
            return;
        self->m_submitting = false;
        self->refresh();
        if (stored) {
            self->m_shell.announce(Tr::tr("Queued a re-run of the failed jobs of %Ln workflows.", nullptr, count));
        }
    });
}

} // namespace prdesk
