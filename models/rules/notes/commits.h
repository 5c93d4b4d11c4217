#pragma once

#include <QDateTime>
#include <QStringList>

namespace prdesk {

/// Newest first, but with the tags of releases before any others.
struct RepoRefs
{
    QString trunk;
    QStringList tags;
    QStringList branches;
};

/// What release notes need of a commit on a branch.
struct RangeCommit
{
    QString oid;
    QString headline;
    QDateTime at;
    QString author;
    bool byAccount = false; ///< `author` is a person's login, not a bot's or a name from git
    bool merge = false;
    int pull = 0; ///< that brought it in
    QStringList revertedOids;
    QStringList pickedOids; ///< as `git cherry-pick -x` records them
    QList<int> namedPulls;  ///< by lines that end as a squashed commit's headline does
    QString resolves;       ///< "OWNER/REPO#7", from a landing bot's trailer
    QString diff;           ///< its id in Phabricator
    QString body;           ///< kept only if the message speaks of reverting
};

/// The commits between two refs, oldest first.
struct CommitRange
{
    QString fromOid;
    QString toOid;
    QString trunk;
    bool endsEarlier = false;   ///< `to` was committed before `from`
    QList<RangeCommit> commits; ///< reachable from `to` alone
    QList<RangeCommit> shipped; ///< reachable from `from` alone, if the two have diverged
    int version = 0;            ///< of the rules by which the commits were read
};

/// Fills in the headline, and what the message says of other commits.
RangeCommit readCommitMessage(const QString &message);
/// The number in GitHub's own headlines for squashes and merge commits, or 0.
int pullInHeadline(const QString &headline);
/// The commits that `git revert` names in a message.
QStringList revertedOidsIn(const QString &text);

} // namespace prdesk
