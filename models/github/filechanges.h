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
    bool diverged = false; ///< the start is no ancestor of `head`, so they go back to where the two parted
};

/// At whatever the head is now, which may be newer than the cache knows.
Result<ChangedFiles> fetchPullFiles(Client &client, int number, const Task &task);
Result<ChangedFiles> fetchFilesBetween(Client &client, const QString &fromOid, const QString &headOid,
                                       const Task &task);
/// What a commit changed in these files.
Result<QList<FileChange>> fetchCommitChanges(Client &client, const QString &oid, const QStringList &paths,
                                             const Task &task);

} // namespace prdesk
