#pragma once

#include "domain/profile/reviewsettings.h"
#include "domain/pulldetail.h"
#include "domain/repository.h"
#include "domain/write.h"
#include "live/review/drafts.h"
#include "live/review/reviewing.h"

#include <QHash>
#include <QObject>

#include <functional>

namespace prdesk {

class Desk;
class Shell;
struct StartThread;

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
QString linePlace(const StartThread &start);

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
    RepoId repo() const;
    QString viewer() const;
    const ReviewSettings &settings() const;

    void announce(const QString &message) const;
    /// 0 unless just one pull request is selected.
    int selectedNumber() const;
    void withSelectedPull(const std::function<void(const PullDetail &)> &use);

    enum class Notice { OfferText, None };
    void discard(const QList<OutboxEntry> &entries, Notice notice = Notice::OfferText);
    /// Leaves out those that are already on their way.
    QList<Write> resolvableDone(const PullDetail &detail) const;
    void resolveDone(const PullDetail &detail);

    void showDiff();
    void showDiscussion(const DiscussionWish &wish);
    std::optional<DiscussionWish> takeWish(int number);

    /// What had been seen before the pull request was selected, so that what is new stays marked while it is read.
    QDateTime seenBefore(const PullDetail &detail) const;
    void noteSeenCommit(int number, const QString &oid) { m_seenCommits.insert(number, oid); }
    /// The commit whose diff was last shown; the head if none was.
    QString seenCommit(const PullRequest &pull) const { return m_seenCommits.value(pull.number, pull.headOid); }

signals:
    void discussionWanted();
    void diffWanted();
    /// A review of this pull request is in the outbox.
    void reviewed(int number);

private:
    Shell &m_shell;
    Reviewing m_reviewing;
    Drafts m_drafts;
    std::optional<DiscussionWish> m_wish;
    std::pair<int, QDateTime> m_seenBefore;
    QHash<int, QString> m_seenCommits;
};

} // namespace prdesk
