#pragma once

#include "domain/task.h"
#include "rules/notes/commits.h"

#include <QHash>
#include <QRegularExpression>

namespace prdesk {

class Client;

struct RangeEnd
{
    QString oid; ///< empty if GitHub knows no such ref
    QDateTime at;
};

struct RangeEnds
{
    RangeEnd from;
    RangeEnd to;
    QString trunk;
};

struct CommitsAhead
{
    QList<RangeCommit> commits; ///< oldest first, with no pull requests yet
    qsizetype behind = 0;
};

struct MergedPull
{
    int number = 0;
    QString mergeOid;
};

/// Asks whether an author had a pull request merged before a moment.
struct EarlierWork
{
    QString author;
    QDateTime before;
    bool landedByClosing = false; ///< so any closed one may have been
};

/// The newest hundred tags and branches, and the tags that match `releaseTag` even if thousands of others are newer.
Result<RepoRefs> fetchRefs(Client &client, const QRegularExpression &releaseTag, const Task &task);
Result<RangeEnds> fetchRangeEnds(Client &client, const QString &from, const QString &to, const Task &task);
/// Every commit that `headOid` reaches and `baseOid` does not, or an error: never a part.
Result<CommitsAhead> fetchCommitsAhead(Client &client, const QString &baseOid, const QString &headOid,
                                       const Task &task);
/// For each commit, the merged pull requests that hold it, the earliest first.
Result<QHash<QString, QList<MergedPull>>> fetchMergedPulls(Client &client, const QStringList &oids, const Task &task);
/// The answers in order, as far as GitHub gives them.
QList<bool> fetchEarlierWork(Client &client, const QList<EarlierWork> &questions, const Task &task);

} // namespace prdesk
