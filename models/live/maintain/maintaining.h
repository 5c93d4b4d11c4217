#pragma once

#include "domain/merge.h"
#include "domain/pulldetail.h"
#include "live/jobs.h"
#include "rules/maintain/stalled.h"
#include "rules/reviewers/history.h"

namespace prdesk {

class Desk;

/// A maintainer's steps that need more than a write in the outbox. Callbacks end with their `context`.
class Maintaining : public QObject
{
    Q_OBJECT

public:
    template<typename T>
    using Done = std::function<void(const Result<T> &)>;

    Maintaining(Desk &desk, QObject *parent);

    void offerMerge(int number, const QString &seenHead, QObject *context, const Done<MergeOffer> &done);
    void merge(const MergeOffer &offer, const MergeChoice &choice, QObject *context, const Done<MergeResult> &done);
    void suggestReviewers(const PullDetail &detail, const std::function<void(const QList<ReviewerSuggestion> &)> &done);
    Job planStalled(const QList<SummaryPtr> &pulls, const StalledRequest &request, QObject *context,
                    const Done<BatchPlan> &done);
    /// With no folder, in the clone that was last used; a BadInput error if there is none. Gives a sentence.
    Job checkOut(int number, const QString &folder, const Done<QString> &done);

private:
    Desk &m_desk;
};

} // namespace prdesk
