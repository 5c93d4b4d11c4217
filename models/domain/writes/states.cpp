#include "domain/writes/states.h"

#include "domain/tr.h"
#include "domain/writes/kinds.h"

namespace prdesk {

QString ClosePull::description() const
{
    return Tr::tr("Close #%1").arg(number);
}

Result<WritePlan> ClosePull::plan(WriteApi &github, const EarlierAttempt &) const
{
    const Result<PullRequest> pull = github.pull(number);
    PRDESK_TRY(pull);
    if (pull->state != PullState::Open)
        return WritePlan{};
    if (!commit.isEmpty() && pull->headOid != commit)
        return pushedMeanwhile(number);
    return WritePlan{github.mutation(u"closepull"_s, {{u"pullRequestId"_s, pull->nodeId}})};
}

QList<Write> ClosePull::inverse(const QStringList &) const
{
    return {ReopenPull{number}};
}

QString ReopenPull::description() const
{
    return Tr::tr("Reopen #%1").arg(number);
}

Result<WritePlan> ReopenPull::plan(WriteApi &github, const EarlierAttempt &) const
{
    const Result<PullRequest> pull = github.pull(number);
    PRDESK_TRY(pull);
    if (pull->state == PullState::Merged)
        return Error{Error::Kind::Refused, Tr::tr("#%1 has been merged.").arg(number)};
    if (pull->state == PullState::Open)
        return WritePlan{};
    return WritePlan{github.mutation(u"reopenpull"_s, {{u"pullRequestId"_s, pull->nodeId}})};
}

QList<Write> ReopenPull::inverse(const QStringList &) const
{
    return {ClosePull{number}};
}

QString SetDraft::description() const
{
    return (draft ? Tr::tr("Mark #%1 as a draft") : Tr::tr("Mark #%1 as ready for review")).arg(number);
}

Result<WritePlan> SetDraft::plan(WriteApi &github, const EarlierAttempt &) const
{
    const Result<PullRequest> pull = github.pull(number);
    PRDESK_TRY(pull);
    if (pull->draft == draft)
        return WritePlan{};
    return WritePlan{github.mutation(draft ? u"markdraft"_s : u"markready"_s, {{u"pullRequestId"_s, pull->nodeId}})};
}

QList<Write> SetDraft::inverse(const QStringList &) const
{
    return {SetDraft{number, !draft}};
}

QString UpdateBranch::description() const
{
    return Tr::tr("Update the branch of #%1").arg(number);
}

Result<WritePlan> UpdateBranch::plan(WriteApi &github, const EarlierAttempt &earlier) const
{
    const Result<PullRequest> pull = github.pull(number);
    PRDESK_TRY(pull);
    if (pull->headOid != commit) {
        const bool updated = rebase || (!pull->commits.isEmpty() && pull->commits.last().merge);
        return earlier && updated ? Result<WritePlan>(WritePlan{}) : pushedMeanwhile(number);
    }
    const Result<QJsonObject> data = github.query(u"updatable"_s, {{u"number"_s, number}});
    PRDESK_TRY(data);
    if (!(*data)[u"repository"][u"pullRequest"][u"viewerCanUpdateBranch"].toBool())
        return Error{
            Error::Kind::Refused,
            Tr::tr("GitHub offers no update of #%1: it is up to date, or you may not push to its branch.").arg(number)};
    return WritePlan{github.mutation(u"updatebranch"_s, {{u"pullRequestId"_s, pull->nodeId},
                                                         {u"expectedHeadOid"_s, commit},
                                                         {u"updateMethod"_s, rebase ? u"REBASE"_s : u"MERGE"_s}})};
}

QString AllowRun::description() const
{
    return Tr::tr("Allow CI to run on #%1").arg(number);
}

Result<WritePlan> AllowRun::plan(WriteApi &github, const EarlierAttempt &) const
{
    const QString path = u"/actions/runs/%1"_s.arg(runId);
    const Result<QJsonValue> run = github.get(path);
    PRDESK_TRY(run);
    if ((*run)[u"conclusion"] != u"action_required"_s && (*run)[u"status"] != u"action_required"_s)
        return WritePlan{};
    return WritePlan{github.request("POST", path + u"/approve"_s)};
}

} // namespace prdesk
