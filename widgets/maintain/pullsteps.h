#pragma once

#include "domain/pulldetail.h"
#include "domain/write.h"
#include "live/maintain/maintaining.h"

#include <QObject>

namespace prdesk {

class ReviewSession;

/// A maintainer's steps on one pull request, from the wish to the write.
class PullSteps : public QObject
{
    Q_OBJECT

public:
    explicit PullSteps(ReviewSession &session);

    void merge(const PullDetail &detail);
    void allow(const PullDetail &detail);
    void chooseReviewers(const PullDetail &detail);
    void chooseAssignee(const PullDetail &detail);
    void updateBranch(const PullDetail &detail);
    void toggleDraft(const PullDetail &detail);
    void checkOut(const PullDetail &detail);
    void preview(const QList<SummaryPtr> &pulls, StalledRequest::Action action);

signals:
    /// A step on this pull request is done, or safely in the outbox.
    void taken(int number);

private:
    void submit(const QList<Write> &writes);
    void confirm(const QString &title, const QString &text, const QString &verb, const QList<Write> &writes);
    void pickReviewer(const PullRequest &pull, const QList<ReviewerSuggestion> &suggested);
    void checkOutIn(int number, const QString &folder);

    ReviewSession &m_session;
    Maintaining m_maintaining;
};

} // namespace prdesk
