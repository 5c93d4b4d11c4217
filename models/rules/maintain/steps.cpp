#include "rules/maintain/steps.h"

#include "domain/prose.h"
#include "domain/tr.h"
#include "domain/writes/kinds.h"

#include <QRegularExpression>

#include <algorithm>

namespace prdesk {

namespace {

constexpr qint64 daysBeforeNudging = 7;

QString whyNotChange(const PullRequest &pull, bool allowed, const QString &otherwise)
{
    if (pull.state != PullState::Open)
        return Tr::tr("It is no longer open.");
    return allowed ? QString() : otherwise;
}

QString whyNotAsAuthorOrWriter(const PullRequest &pull, const Repository &repository)
{
    return whyNotChange(pull,
                        repository.permission == Permission::Write || isSamePerson(pull.author, repository.viewer),
                        Tr::tr("Only the author and people with write access can do this."));
}

bool hasRerunFailed(QList<JudgedCheck> checks)
{
    checks.removeIf([](const JudgedCheck &one) { return !one.counts || one.state != CheckState::Failing; });
    return !checks.isEmpty()
           && std::ranges::all_of(checks, [](const JudgedCheck &one) { return one.check.attempt > 1; });
}

} // namespace

NextStep nextStepOf(const PullSummary &row, const QList<JudgedCheck> &checks, const QString &viewer,
                    const QDateTime &now)
{
    using enum Turn::Reason;
    const Turn &turn = row.turn;
    const bool onPeople = turn.who == Turn::Who::Author || turn.who == Turn::Who::Reviewer;
    if (onPeople && !row.myTurn)
        return turn.since.daysTo(now) >= daysBeforeNudging || isSamePerson(row.author, viewer) ? NextStep::Nudge
                                                                                               : NextStep::Review;
    switch (turn.reason) {
    case Ready:
        return NextStep::Merge;
    case NoReviewer:
        return NextStep::ChooseReviewers;
    case CiNeedsApproval:
        return NextStep::AllowCi;
    case CiUnrelated:
        // The cause lies elsewhere, and is still there.
        return hasRerunFailed(checks) ? NextStep::Snooze : NextStep::Rerun;
    case CiFailed:
    case RerunNeeded:
        return NextStep::Rerun;
    case CiStale:
        return NextStep::UpdateBranch;
    case Draft:
        return NextStep::MarkReady;
    case Conflict:
        return NextStep::CheckOut;
    case Template:
        return NextStep::MendTemplate;
    case Answered:
        return NextStep::CheckAnswers;
    case Asked:
    case Discussion:
        return NextStep::Answer;
    case Remark:
        return NextStep::ReadRemarks;
    case HelpAsked:
        return NextStep::Help;
    default:
        return NextStep::Review;
    }
}

QString nextStepText(NextStep step, const Turn &turn)
{
    const int count = std::max(turn.count, 1);
    switch (step) {
    case NextStep::Merge:
        return Tr::tr("Merge…");
    case NextStep::ChooseReviewers:
        return Tr::tr("Choose reviewers…");
    case NextStep::AllowCi:
        return Tr::tr("Allow CI");
    case NextStep::Rerun:
        return Tr::tr("Re-run");
    case NextStep::Snooze:
        return Tr::tr("Snooze…");
    case NextStep::UpdateBranch:
        return Tr::tr("Update the branch");
    case NextStep::MarkReady:
        return Tr::tr("Mark as ready");
    case NextStep::CheckOut:
        return Tr::tr("Check out");
    case NextStep::MendTemplate:
        return Tr::tr("Mend the template…");
    case NextStep::CheckAnswers:
        return Tr::tr("Check %Ln answers", nullptr, count);
    case NextStep::Answer:
    case NextStep::Help:
        return Tr::tr("Answer");
    case NextStep::ReadRemarks:
        return Tr::tr("Read %Ln remarks", nullptr, count);
    case NextStep::Nudge:
        return Tr::tr("Nudge…");
    case NextStep::Review:
        break;
    }
    return Tr::tr("Review…");
}

QString whyNotMerge(const PullRequest &pull, const Repository &repository, const MaintainerSettings &settings)
{
    return whyNotChange(pull, repository.permission == Permission::Write || !settings.mergeComment.isEmpty(),
                        Tr::tr("Merging needs write access to the repository."));
}

QString whyNotAllow(const PullDetail &detail, const Repository &repository)
{
    if (allowWrites(detail).isEmpty())
        return Tr::tr("No run waits for permission.");
    return whyNotChange(detail.pull, repository.permission == Permission::Write,
                        Tr::tr("Allowing a run needs write access to the repository."));
}

QString whyNotChangeReviewers(const PullRequest &pull, const Repository &repository)
{
    return whyNotChange(pull, repository.permission != Permission::Read,
                        Tr::tr("Choosing reviewers and assignees needs triage access to the repository."));
}

QString whyNotUpdateBranch(const PullRequest &pull, const Repository &repository)
{
    if (pull.state == PullState::Open && pull.mergeable == Mergeable::Conflicting)
        return Tr::tr("It has conflicts, which must be resolved in a clone.");
    return whyNotAsAuthorOrWriter(pull, repository);
}

QString whyNotSetDraft(const PullRequest &pull, const Repository &repository)
{
    return whyNotAsAuthorOrWriter(pull, repository);
}

QList<Write> allowWrites(const PullDetail &detail)
{
    QList<Write> writes;
    for (const JudgedCheck &judged : detail.findings.checks) {
        const Check &check = judged.check;
        const Write write = AllowRun{detail.pull.number, check.runId};
        if (check.source == Check::Source::Actions && check.outcome == u"ACTION_REQUIRED" && !writes.contains(write))
            writes << write;
    }
    return writes;
}

QStringList changedWorkflowFiles(const PullRequest &pull)
{
    static const QRegularExpression workflow(uR"(^\.github/(workflows|actions)/)"_s);
    return pull.files.filter(workflow);
}

QString allowWarning(const PullRequest &pull)
{
    if (const QStringList files = changedWorkflowFiles(pull); !files.isEmpty())
        return Tr::tr("It changes what CI runs, on your runners: %1.").arg(joinNames(files.mid(0, 10)));
    if (pull.depth == PullRequest::Depth::Listed || pull.changedFiles > pull.files.size())
        return Tr::tr("Not all of its files are known, so it may change what CI runs.");
    return {};
}

Result<QStringList> reviewerNames(const QStringList &typed)
{
    static const QRegularExpression between(uR"([\s,，]+)"_s);
    static const QRegularExpression valid(uR"(^@?(\w[\w-]*(/[\w.-]+)?)$)"_s);
    QStringList names;
    // A script's unset variable must not pass for a reviewer who was asked.
    if (std::ranges::any_of(typed, [](const QString &one) { return one.trimmed().isEmpty(); }))
        return Error{Error::Kind::BadInput, Tr::tr("A reviewer’s name is empty.")};
    for (const QString &word : typed.join(u' ').split(between, Qt::SkipEmptyParts)) {
        const QString name = valid.match(word).captured(1);
        if (name.isEmpty())
            return Error{Error::Kind::BadInput,
                         Tr::tr("“%1” is neither a login nor a team, such as ORG/SLUG.").arg(word)};
        if (!names.contains(name, Qt::CaseInsensitive))
            names << name;
    }
    return names;
}

} // namespace prdesk
