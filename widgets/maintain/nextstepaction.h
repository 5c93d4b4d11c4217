#pragma once

#include "rules/maintain/steps.h"

#include <QAction>
#include <QMap>

namespace prdesk {

class PullSteps;
class ReviewSession;

/// Takes the step that the selected pull request's turn calls for, and then selects the next row.
class NextStepAction : public QAction
{
    Q_OBJECT

public:
    /// `actions` carry out those steps that have an action of their own.
    NextStepAction(ReviewSession &session, PullSteps &steps, QMap<NextStep, QAction *> actions);

private:
    /// Whether the step was taken, and its row is only kept in sight while it is selected.
    bool isFinished() const;
    NextStep stepCalledFor() const;
    /// Null for a step that is taken in the Threads tab.
    QAction *actionOfStep() const;
    void refresh();
    void take();
    void moveOnFrom(int number);

    ReviewSession &m_session;
    QMap<NextStep, QAction *> m_actions;
    NextStep m_step = NextStep::Review;
    int m_takenOn = 0;
    int m_rowAfter = 0;
};

} // namespace prdesk
