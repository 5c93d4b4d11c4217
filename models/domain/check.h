#pragma once

#include "domain/names.h"

#include <QDateTime>
#include <QString>

namespace prdesk {

/// A check run or commit status, as GitHub reports it.
struct Check
{
    enum class Source { Actions, App, Status };

    Source source = Source::Actions;
    qint64 id = 0; ///< the job id, for Actions; 0 for a commit status
    qint64 runId = 0;
    QString workflow;
    QString name;
    QString event;
    /// GitHub's own word in capitals: the conclusion once there is one (SUCCESS, FAILURE, …), else the status
    /// (QUEUED, IN_PROGRESS, …). Kept as text, since GitHub adds new ones.
    QString outcome;
    bool finished = false;
    bool required = false;
    QString url;
    QDateTime startedAt;
    QDateTime completedAt;
    int attempt = 0; ///< how often its whole run has been started; 0 if unknown

    /// A fork's run that waits for permission. It has no jobs yet, so one row stands for it, named as its workflow.
    bool isHeldRun() const { return source == Source::Actions && id == 0 && outcome == u"ACTION_REQUIRED"; }
    /// The base branch requires a check of this name, and none has reported.
    bool isExpected() const { return outcome == u"EXPECTED"; }
};
PRDESK_NAMES(Check::Source, {Actions, "actions"}, {App, "app"}, {Status, "status"})

enum class CheckState { Passing, Failing, Pending, Skipped };
PRDESK_NAMES(CheckState, {Passing, "passing"}, {Failing, "failing"}, {Pending, "pending"}, {Skipped, "skipped"})
enum class CiState { None, Passing, Pending, Failing };
PRDESK_NAMES(CiState, {None, "none"}, {Passing, "passing"}, {Pending, "pending"}, {Failing, "failing"})

} // namespace prdesk
