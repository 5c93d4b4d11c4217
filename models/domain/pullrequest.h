#pragma once

#include "domain/check.h"
#include "domain/names.h"

#include <QDateTime>
#include <QStringList>

#include <optional>

namespace prdesk {

enum class PullState { Open, Merged, Closed };
PRDESK_NAMES(PullState, {Open, "open"}, {Merged, "merged"}, {Closed, "closed"})
enum class Mergeable { Unknown, Yes, Conflicting };
PRDESK_NAMES(Mergeable, {Unknown, "unknown"}, {Yes, "yes"}, {Conflicting, "conflicting"})
enum class ReviewState { Commented, Approved, ChangesRequested, Dismissed, Pending };
PRDESK_NAMES(ReviewState, {Commented, "commented"}, {Approved, "approved"}, {ChangesRequested, "changes-requested"},
             {Dismissed, "dismissed"}, {Pending, "pending"})
/// Unknown proves nothing: an older release cached the review without asking.
enum class WriteAccess { Unknown, No, Yes };
PRDESK_NAMES(WriteAccess, {Unknown, "unknown"}, {No, "no"}, {Yes, "yes"})

/// Every deleted account goes by this one login.
inline bool isDeletedAccount(const QString &login)
{
    return login == u"ghost";
}

/// False for two deleted accounts, which need not be one person.
inline bool isSamePerson(const QString &one, const QString &other)
{
    return one.compare(other, Qt::CaseInsensitive) == 0 && !isDeletedAccount(one);
}

struct Comment
{
    QString id;
    QString author; ///< "ghost" for a deleted account; a bot's login has no "[bot]"
    bool byBot = false;
    QDateTime at;
    QString body;
    QString url;
    bool pending = false; ///< part of the user's unsubmitted review, so nobody else sees it
    bool minimized = false;
    bool byMember = false; ///< GitHub calls its author an owner, member or collaborator, which proves no access
};

struct Review
{
    Comment post;
    ReviewState state = ReviewState::Commented;
    QString commit;
    WriteAccess access = WriteAccess::Unknown; ///< of its author, to the base repository
};

struct ReviewThread
{
    QString id;
    QString path;
    int line = 0; ///< in the head commit; 0 when outdated, or on the whole file
    int originalLine = 0;
    int originalStartLine = 0; ///< 0 unless it spans several lines
    bool onOldSide = false;
    QString originalCommit;
    QString hunk;
    bool outdated = false;
    bool resolved = false;
    QString resolvedBy;
    bool canReply = false;
    bool canResolve = false; ///< or unresolve, if it is resolved
    QList<Comment> comments;
};

struct ReviewRequest
{
    QString name; ///< a login, or ORG/SLUG
    bool team = false;
    bool codeOwner = false;
};

struct FileChange
{
    QString path;
    QString previousPath;
    QString status; ///< added, modified, removed, renamed, …
    int additions = 0;
    int deletions = 0;
    QString patch; ///< unified hunks; GitHub leaves it out for binary and very large files
};

struct Commit
{
    QString oid;
    QDateTime at;
    QString headline;
    bool merge = false;
    /// Fetched only where a review thread depends on it, and only for the files that have threads.
    std::optional<QList<FileChange>> changes;
};

struct TimelineEvent
{
    enum class Kind { Closed, Reopened, Merged, ForcePushed, ReviewRequested, ReviewDismissed, Ready, Referenced };

    Kind kind = Kind::Closed;
    QDateTime at;
    QString actor;
    QString subject; ///< who was asked, whose review was dismissed, or the title of what refers to this
    QString url;     ///< of what refers to this
    int number = 0;  ///< likewise
    ReviewState dismissedState = ReviewState::Commented;
    bool byPush = false; ///< a commit dismissed the review, not a person
};
PRDESK_NAMES(TimelineEvent::Kind, {Closed, "closed"}, {Reopened, "reopened"}, {Merged, "merged"},
             {ForcePushed, "force-pushed"}, {ReviewRequested, "review-requested"},
             {ReviewDismissed, "review-dismissed"}, {Ready, "ready"}, {Referenced, "referenced"})

struct LinkedIssue
{
    int number = 0;
    QString title;
    QString url;
};

/// What GitHub would not give of a pull request. It is asked for again later, and the sync goes on without it.
struct SetAside
{
    enum class Part {
        Pull,   ///< all of it, so what is cached is old or only listed
        Checks, ///< the check runs, so `checks` is old or incomplete
        Commit, ///< a commit's diff, so the discussions that depend on it stay open
    };

    Part part = Part::Pull;
    QString message; ///< with GitHub's own words
    int attempts = 0;
    QDateTime retryAt;
};
PRDESK_NAMES(SetAside::Part, {Pull, "pull"}, {Checks, "checks"}, {Commit, "commit"})

struct PullRequest
{
    /// How much of it has been fetched.
    enum class Depth {
        Listed,  ///< the fields down to `assignees`
        History, ///< also files, commits and the conversation
        Full,    ///< also checks, review requests, events and linked issues
    };

    int number = 0;
    QString nodeId;
    Depth depth = Depth::Full;
    QString title;
    QString body;
    QString author;
    bool byBot = false;
    PullState state = PullState::Open;
    bool draft = false;
    QDateTime createdAt;
    QDateTime updatedAt;
    QDateTime closedAt; ///< also when it was merged
    QString base;
    QString head;
    QString headOid;
    QString mergeOid; ///< may be empty if it was landed by closing
    QStringList labels;
    QStringList assignees;

    QString baseOid;
    Mergeable mergeable = Mergeable::Unknown;
    int additions = 0;
    int deletions = 0;
    int changedFiles = 0; ///< more than `files` holds when GitHub cut the list
    QStringList files;
    QList<Commit> commits;
    QList<Review> reviews;
    QList<Comment> comments;
    QList<ReviewThread> threads;
    CiState rollup = CiState::None; ///< GitHub's own sum of all checks, for when `checks` were not fetched
    QDateTime checkedAt;            ///< likewise: when the last check suite ended before it was closed
    bool byNewcomer = false;        ///< no commit of its author was in the repository when it was fetched

    /// Every run on the head commit, superseded ones included; also the held runs and the expected checks, which
    /// GitHub's own list leaves out.
    QList<Check> checks;
    QList<ReviewRequest> requests;
    QList<TimelineEvent> events;
    QList<LinkedIssue> closes;
    bool canUpdate = false; ///< the user may edit the body
    bool fromFork = false;
    bool autoMerge = false;    ///< GitHub will merge it once its rules are met
    bool lacksReviews = false; ///< the base branch's rules ask for an approval that it does not have

    bool landedByClosing = false; ///< GitHub calls it closed, but a bot landed it, so `state` is Merged
    std::optional<SetAside> setAside;
};
PRDESK_NAMES(PullRequest::Depth, {Listed, "listed"}, {History, "history"}, {Full, "full"})

} // namespace prdesk
