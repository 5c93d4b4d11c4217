#include "workflows/maintain/steps.h"

#include "domain/profile/profile.h"
#include "domain/tr.h"
#include "github/client.h"
#include "rules/review/answers.h"
#include "rules/reviewers/reviewers.h"
#include "store/records.h"
#include "workflows/pulls.h"
#include "workflows/sync/sync.h"
#include "workflows/workspace.h"

namespace prdesk {

namespace {

QString codeOwnersText(Workspace &workspace, const QString &branch, const Task &task)
{
    Records records(workspace.cache());
    const QJsonValue stored = records.json(u"codeowners"_s, branch).value_or({});
    const QString today = QDate::currentDate().toString(Qt::ISODate);
    if (stored[u"day"] == today)
        return stored[u"text"].toString();
    const Result<QJsonObject> data = workspace.github().query(u"codeowners"_s,
                                                              {{u"first"_s, branch + u":.github/CODEOWNERS"_s},
                                                               {u"second"_s, branch + u":CODEOWNERS"_s},
                                                               {u"third"_s, branch + u":docs/CODEOWNERS"_s}},
                                                              task);
    if (!data)
        return stored[u"text"].toString();
    QString text;
    for (const QString &place : {u"third"_s, u"second"_s, u"first"_s})
        text = (*data)[u"repository"][place][u"text"].toString(text);
    (void)records.putJson(u"codeowners"_s, branch, QJsonObject{{u"day"_s, today}, {u"text"_s, text}});
    return text;
}

} // namespace

Result<PullDetail> freshDetail(Workspace &workspace, int number, const Task &task)
{
    PRDESK_TRY(refreshPulls(workspace, {number}, task));
    Result<PullDetail> detail = loadDetail(workspace, number);
    if (!detail && detail.error().kind == Error::Kind::NotFound)
        return Error{Error::Kind::NotFound,
                     Tr::tr("%1 has no pull request #%2.").arg(workspace.repo().toString(), QString::number(number))};
    return detail;
}

QList<ReviewerSuggestion> findReviewers(Workspace &workspace, const PullDetail &detail, const QList<SummaryPtr> &rows,
                                        const Task &task)
{
    return suggestReviewers(detail, rows, CodeOwners(codeOwnersText(workspace, detail.pull.base, task)));
}

Result<BatchPlan> planStalledBatch(Workspace &workspace, const QList<SummaryPtr> &pulls, const StalledRequest &request,
                                   const Task &task)
{
    if (request.comment)
        PRDESK_TRY(checkCommentText(request.comment->english + request.comment->chinese));
    const Repository repository = workspace.repository();
    BatchPlan plan = emptyPlanOf(request);
    for (const SummaryPtr &row : pulls) {
        PRDESK_TRY(task.proceed());
        const Result<PullRequest> pull = cachedPull(workspace, row->number);
        PRDESK_TRY(pull);
        plan.add(planStalled(request, *pull, row->turn, repository, workspace.profile().maintainer,
                             QDateTime::currentDateTimeUtc()));
    }
    return plan;
}

} // namespace prdesk
