#pragma once

#include "domain/profile/reviewsettings.h"
#include "domain/pulldetail.h"
#include "domain/repository.h"
#include "domain/write.h"
#include "live/review/drafts.h"
#include "live/review/pendingreviews.h"
#include "live/review/reviewing.h"
#include "live/review/viewedfiles.h"

#include <QHash>
#include <QObject>

#include <functional>

namespace prdesk {

class Desk;
class MarkdownView;
class Shell;

/// Where in the Threads tab the user wants to be.
struct DiscussionWish
{
    int number = 0;
    QString id;   ///< empty for the top-level comments
    int step = 0; ///< instead of an id: the next (1) or previous (-1) open discussion
    bool reply = false;
};

// The places at which drafts are stored.
QString replyPlace(int number, const QString &discussionId);
QString reviewPlace(int number);

/// What the review tabs, dialogs and actions of one window share.
class ReviewSession : public QObject
{
    Q_OBJECT

public:
    explicit ReviewSession(Shell &shell);

    Shell &shell() const { return m_shell; }
    Desk &desk() const;
    Reviewing &reviewing() { return m_reviewing; }
    Drafts &drafts() { return m_drafts; }
    PendingReviews &pending() { return m_pending; }
    ViewedFiles &viewed() { return m_viewed; }
    RepoId repo() const;
    QString viewer() const;
    const ReviewSettings &settings() const;

    void announce(const QString &message) const;
    /// A comment's text, as tall as it needs. `code` is what its suggested changes replace.
    MarkdownView *markdownView(const QString &markdown, const QStringList &code = {}) const;
    /// 0 unless just one pull request is selected.
    int selectedNumber() const;
    void withSelectedPull(const std::function<void(const PullDetail &)> &use);

    enum class Notice { OfferText, None };
    void discard(const QList<OutboxEntry> &entries, Notice notice = Notice::OfferText);
    /// Leaves out those that are already on their way.
    QList<Write> resolvableDone(const PullDetail &detail) const;
    void resolveDone(const PullDetail &detail);

    /// With the writes that wait in the outbox.
    bool willBeResolved(int number, const ReviewThread &thread) const;

    /// For the selected pull request.
    void openReviewDialog(std::optional<ReviewState> proposed = {});
    /// Takes a review or a new thread out of the outbox, and opens the dialog on it.
    void reopenReview(const OutboxEntry &entry);
    // The verdict of a review that has not been sent, and the commit that it was chosen for.
    void keepVerdict(int number, ReviewState verdict, const QString &commit);
    std::optional<ReviewState> keptVerdict(int number) const;
    void forgetVerdict(int number);

    void showDiff();
    void showDiscussion(const DiscussionWish &wish);
    std::optional<DiscussionWish> takeWish(int number);

    /// What had been seen before the pull request was selected, so that what is new stays marked while it is read.
    QDateTime seenBefore(const PullDetail &detail) const;
    void noteSeenCommit(int number, const QString &oid) { m_seenCommits.insert(number, oid); }
    /// The commit whose diff was last shown; else the one that the unsent review was written on; else the head.
    QString seenCommit(const PullRequest &pull) const;

signals:
    void discussionWanted();
    void diffWanted();
    /// A review of this pull request is in the outbox.
    void reviewed(int number);

private:
    Shell &m_shell;
    Reviewing m_reviewing;
    Drafts m_drafts;
    PendingReviews m_pending;
    ViewedFiles m_viewed;
    std::optional<DiscussionWish> m_wish;
    std::pair<int, QDateTime> m_seenBefore;
    QHash<int, QString> m_seenCommits;
};

} // namespace prdesk
