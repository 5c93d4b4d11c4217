#pragma once

#include "domain/pullrequest.h"
#include "domain/task.h"

namespace prdesk {

class Client;

struct ChangedFiles
{
    QString head;
    QList<FileChange> files;
    bool cutShort = false; ///< GitHub listed only some
};

/// What one commit has that another lacks, counted from where the two parted.
struct CommitComparison
{
    QString mergeBase;
    QList<FileChange> files;
    bool cutShort = false; ///< GitHub listed only some
    bool straight = false; ///< plain commits lead from the one to the other: no rebase, and no merge
};

/// At whatever the head is now, which may be newer than the cache knows.
Result<ChangedFiles> fetchPullFiles(Client &client, const PullRequest &pull, const Task &task);
/// NotFound if GitHub no longer has one of the two.
Result<CommitComparison> compareCommits(Client &client, const QString &from, const QString &to, const Task &task);
/// The files that the commits between the two touched, without status or patch. For a comparison that was cut short.
Result<QList<FileChange>> fetchTouchedFiles(Client &client, const QString &from, const QString &to, const Task &task);
/// What a commit changed in these files.
Result<QList<FileChange>> fetchCommitChanges(Client &client, const QString &oid, const QStringList &paths,
                                             const Task &task);

} // namespace prdesk
