#include "live/maintain/maintaining.h"

#include "domain/tr.h"
#include "live/desk.h"
#include "workflows/maintain/checkout.h"
#include "workflows/maintain/merge.h"
#include "workflows/maintain/steps.h"

namespace prdesk {

Maintaining::Maintaining(Desk &desk, QObject *parent) : QObject(parent), m_desk(desk) {}

void Maintaining::offerMerge(int number, const QString &seenHead, QObject *context, const Done<MergeOffer> &done)
{
    const auto work = [=](Workspace &workspace, const Task &task) {
        return prdesk::offerMerge(workspace, number, seenHead, task);
    };
    m_desk.run(Jobs::Lane::Slow, context, work, done);
}

void Maintaining::merge(const MergeOffer &offer, const MergeChoice &choice, QObject *context,
                        const Done<MergeResult> &done)
{
    const auto work = [=](Workspace &workspace, const Task &task) { return mergePull(workspace, offer, choice, task); };
    m_desk.run(Jobs::Lane::Slow, context, work, done);
}

void Maintaining::suggestReviewers(const PullDetail &detail,
                                   const std::function<void(const QList<ReviewerSuggestion> &)> &done)
{
    const auto work = [detail, rows = m_desk.pulls()](Workspace &workspace, const Task &task) {
        return findReviewers(workspace, detail, rows, task);
    };
    m_desk.run(Jobs::Lane::Slow, this, work, done);
}

Job Maintaining::planStalled(const QList<SummaryPtr> &pulls, const StalledRequest &request, QObject *context,
                             const Done<BatchPlan> &done)
{
    const auto work = [=](Workspace &workspace, const Task &task) {
        return planStalledBatch(workspace, pulls, request, task);
    };
    return m_desk.run(Jobs::Lane::Quick, context, work, done);
}

Job Maintaining::checkOut(int number, const QString &folder, const Done<QString> &done)
{
    const auto work = [=](Workspace &workspace, const Task &task) -> Result<QString> {
        const QString clone = folder.isEmpty() ? lastClone(workspace) : folder;
        if (clone.isEmpty())
            return Error{Error::Kind::BadInput, Tr::tr("Choose the folder of your clone")};
        const Result<CheckedOut> out = checkOutPull(workspace, number, clone, task);
        PRDESK_TRY(out);
        return Tr::tr("Checked out %1 in %2.").arg(out->branch, out->folder);
    };
    return m_desk.run(Jobs::Lane::Slow, this, work, done);
}

} // namespace prdesk
