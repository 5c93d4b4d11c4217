#pragma once

#include "domain/profile/maintainersettings.h"
#include "domain/pulldetail.h"
#include "domain/repository.h"
#include "domain/write.h"

namespace prdesk {

enum class NextStep {
    Review,
    Merge,
    ChooseReviewers,
    AllowCi,
    Rerun,
    Snooze,
    UpdateBranch,
    MarkReady,
    CheckOut,
    MendTemplate,
    CheckAnswers,
    Answer,
    ReadRemarks,
    Help,
    Nudge
};

/// What the turn calls on the user to do. `checks` are empty until the details are loaded.
NextStep nextStepOf(const PullSummary &row, const QList<JudgedCheck> &checks, const QString &viewer,
                    const QDateTime &now);
/// "Check 2 answers".
QString nextStepText(NextStep step, const Turn &turn);

// Each gives the reason why the user may not, or nothing if they may.
QString whyNotMerge(const PullRequest &pull, const Repository &repository, const MaintainerSettings &settings);
QString whyNotAllow(const PullDetail &detail, const Repository &repository);
/// Also for assignees.
QString whyNotChangeReviewers(const PullRequest &pull, const Repository &repository);
QString whyNotUpdateBranch(const PullRequest &pull, const Repository &repository);
QString whyNotSetDraft(const PullRequest &pull, const Repository &repository);

/// One for each run that waits for permission.
QList<Write> allowWrites(const PullDetail &detail);
/// The changed files that say what CI runs.
QStringList changedWorkflowFiles(const PullRequest &pull);
/// What to know before allowing its runs; empty if it is known to leave the workflows alone.
QString allowWarning(const PullRequest &pull);

/// The logins and ORG/SLUG in what was typed, with commas or an @ as people write them.
Result<QStringList> reviewerNames(const QStringList &typed);

} // namespace prdesk
