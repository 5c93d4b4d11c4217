#include "maintain/nextstepaction.h"

#include "domain/tr.h"
#include "kit/icons.h"
#include "kit/keymap.h"
#include "kit/labels.h"
#include "live/desk.h"
#include "maintain/pullsteps.h"
#include "review/reviewsession.h"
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

bool isListed(const Shell &shell, int number)
{
    return std::ranges::count(shell.listedPulls(), number, &PullSummary::number) > 0;
}

/// After the last comes the first; 0 if there is no other.
int numberAfter(const QList<SummaryPtr> &rows, int number)
{
    const qsizetype place = std::ranges::find(rows, number, &PullSummary::number) - rows.begin();
    return rows.size() > 1 ? rows[(place + 1) % rows.size()]->number : 0;
}

} // namespace

NextStepAction::NextStepAction(ReviewSession &session, PullSteps &steps, QMap<NextStep, QAction *> actions)
    : QAction(&session.shell()), m_session(session), m_actions(std::move(actions))
{
    setObjectName(u"nextStep"_s);
    setText(Tr::tr("Take the next step"));
    setShortcut(Qt::Key_Period);
    connect(this, &QAction::triggered, this, &NextStepAction::take);
    connect(&session.shell(), &Shell::selectionChanged, this, [this] {
        if (m_takenOn != m_session.selectedNumber())
            m_takenOn = 0;
        refresh();
    });
    connect(&session.shell(), &Shell::listChanged, this, &NextStepAction::refresh);
    connect(&session.desk(), &Desk::detailChanged, this, &NextStepAction::refresh);
    connect(KeyMap::instance(), &KeyMap::changed, this, &NextStepAction::refresh);
    connect(&steps, &PullSteps::taken, this, &NextStepAction::moveOnFrom);
    connect(&session, &ReviewSession::reviewed, this, &NextStepAction::moveOnFrom);
    for (QAction *action : std::as_const(m_actions))
        connect(action, &QAction::enabledChanged, this, &NextStepAction::refresh);
    refresh();
}

bool NextStepAction::isFinished() const
{
    return m_takenOn != 0 && !isListed(m_session.shell(), m_takenOn);
}

NextStep NextStepAction::stepCalledFor() const
{
    const DetailPtr &detail = m_session.desk().detail();
    const auto stepOf = [&, now = QDateTime::currentDateTimeUtc()](const SummaryPtr &listed) {
        // The list's rows follow the desk's a moment later.
        const SummaryPtr row = m_session.desk().pull(listed->number);
        const bool loaded = detail && detail->pull.number == listed->number;
        return nextStepOf(row ? *row : *listed, loaded ? detail->findings.checks : QList<JudgedCheck>(),
                          m_session.viewer(), now);
    };
    const QList<SummaryPtr> rows = m_session.shell().selectedPulls();
    const NextStep step = rows.isEmpty() ? NextStep::Review : stepOf(rows.first());
    const bool forSeveral = step == NextStep::Nudge || step == NextStep::Rerun;
    const auto isSame = [&](const SummaryPtr &row) { return stepOf(row) == step; };
    return rows.size() == 1 || (forSeveral && std::ranges::all_of(rows, isSame)) ? step : NextStep::Review;
}

QAction *NextStepAction::actionOfStep() const
{
    QAction *action = m_actions.value(m_step);
    // With no second round to show, the answers are still in their threads.
    return action && m_step == NextStep::CheckAnswers && !action->isEnabled() ? nullptr : action;
}

void NextStepAction::refresh()
{
    const SummaryPtr row = m_session.desk().pull(m_session.selectedNumber());
    m_step = stepCalledFor();
    const bool finished = isFinished();
    const QAction *action = finished ? nullptr : actionOfStep();
    const bool wasLast = finished && m_session.shell().listedPulls().isEmpty();
    setIconText(wasLast    ? Tr::tr("Finish")
                : finished ? Tr::tr("Next pull request")
                           : nextStepText(m_step, row ? row->turn : Turn()));
    setIcon(action ? action->icon() : themedIcon(wasLast ? u"check"_s : finished ? u"chevron-down"_s : u"thread"_s));
    setEnabled(action ? action->isEnabled() : bool(row));
    setToolTip(action && !action->isEnabled() ? action->toolTip()
                                              : u"%1 (%2)"_s.arg(iconText(), keyText(KeyScope::List, Qt::Key_Period)));
}

void NextStepAction::take()
{
    // Listing anew lets go of the finished row, and starts at the top.
    if (Shell &shell = m_session.shell(); isFinished())
        return isListed(shell, m_rowAfter) ? moveOnFrom(m_takenOn) : shell.showQuery(shell.queryText());
    // A step may send its row to another section, where the next step is taken on it. The place to go on from stays.
    if (const int number = m_session.selectedNumber(); std::exchange(m_takenOn, number) != number)
        m_rowAfter = numberAfter(m_session.shell().listedPulls(), number);

    const NextStep step = m_step;
    if (QAction *action = actionOfStep()) {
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
    if (m_takenOn != number || !isListed(m_session.shell(), m_rowAfter))
        return;
    m_takenOn = 0;
    m_session.shell().showPull(m_rowAfter);
}

} // namespace prdesk
