#include "maintain/nextstepaction.h"

#include "domain/prose.h"
#include "domain/tr.h"
#include "kit/icons.h"
#include "kit/labels.h"
#include "live/desk.h"
#include "maintain/pullsteps.h"
#include "review/reviewsession.h"
#include "rules/maintain/merging.h"
#include "shell/shell.h"

#include <algorithm>
#include <utility>

namespace prdesk {

namespace {

/// The first that the step is about; empty if there is none.
QString discussionOfStep(const PullDetail &detail, NextStep step)
{
    for (const Discussion &discussion : detail.discussions) {
        const DiscussionState state = discussion.state;
        const bool onReviewer = state == DiscussionState::ClaimedDone || state == DiscussionState::AwaitingReviewer;
        const bool toAnswer =
            detail.summary.turn.who == Turn::Who::Author ? state == DiscussionState::AwaitingAuthor : discussion.asked;
        const bool fits = step == NextStep::ReadRemarks ? state == DiscussionState::Unclear
                          : step == NextStep::Answer    ? toAnswer
                                                        : onReviewer && !discussion.asked;
        if (fits && !discussion.nit && step != NextStep::Help)
            return discussion.id;
    }
    return {};
}

} // namespace

NextStepAction::NextStepAction(ReviewSession &session, PullSteps &steps, QMap<NextStep, QAction *> actions)
    : QAction(&session.shell()), m_session(session), m_actions(std::move(actions))
{
    setObjectName(u"nextStep"_s);
    setText(Tr::tr("Take the next step"));
    setShortcut(Qt::Key_Period);
    connect(this, &QAction::triggered, this, &NextStepAction::take);
    connect(&session.shell(), &Shell::selectionChanged, this, &NextStepAction::refresh);
    connect(&session.desk(), &Desk::detailChanged, this, &NextStepAction::refresh);
    connect(&steps, &PullSteps::taken, this, &NextStepAction::moveOnFrom);
    connect(&session, &ReviewSession::reviewed, this, &NextStepAction::moveOnFrom);
    for (QAction *action : std::as_const(m_actions))
        connect(action, &QAction::enabledChanged, this, &NextStepAction::refresh);
    refresh();
}

void NextStepAction::refresh()
{
    const SummaryPtr row = m_session.desk().pull(m_session.selectedNumber());
    m_step = row ? nextStepOf(*row, m_session.viewer(), QDateTime::currentDateTimeUtc()) : NextStep::Review;
    const QAction *action = m_actions.value(m_step);
    const DetailPtr &detail = m_session.desk().detail();
    const QString notes =
        detail && row && detail->pull.number == row->number ? joinClauses(decisionNotes(*detail)) : QString();
    const QString text = nextStepText(m_step, row ? row->turn : Turn());
    setIconText(text);
    setIcon(!notes.isEmpty() ? themedIcon(u"warning"_s, Tone::Warning)
            : action         ? action->icon()
                             : themedIcon(u"thread"_s));
    setEnabled(row && (!action || action->isEnabled()));
    setToolTip(action && !action->isEnabled() ? action->toolTip()
                                              : plainToolTip(joinClauses({text + u" (.)"_s, notes})));
}

void NextStepAction::take()
{
    const QList<SummaryPtr> rows = m_session.shell().listedPulls();
    m_takenOn = m_session.selectedNumber();
    const auto row = std::ranges::find(rows, m_takenOn, &PullSummary::number);
    m_rowAfter = rows.end() - row > 1 ? (*(row + 1))->number : 0;

    const NextStep step = m_step;
    if (QAction *action = m_actions.value(step)) {
        action->trigger();
        if (step == NextStep::Rerun)
            moveOnFrom(m_takenOn);
        return;
    }
    m_session.withSelectedPull([this, step](const PullDetail &detail) {
        m_session.showDiscussion({.number = detail.pull.number,
                                  .id = discussionOfStep(detail, step),
                                  .reply = step == NextStep::Answer || step == NextStep::Help});
    });
}

void NextStepAction::moveOnFrom(int number)
{
    const QList<SummaryPtr> rows = m_session.shell().listedPulls();
    const bool stillListed = std::ranges::find(rows, m_rowAfter, &PullSummary::number) != rows.end();
    if (std::exchange(m_takenOn, 0) == number && m_session.selectedNumber() == number && stillListed)
        m_session.shell().showPull(m_rowAfter);
}

} // namespace prdesk
