#pragma once

#include "domain/pullrequest.h"
#include "domain/task.h"

namespace prdesk {

class Workspace;

struct PullDiff
{
    QString head;
    QString base;  ///< the branch
    QString since; ///< the commit that it starts from; empty for the whole pull request
    QList<FileChange> files;
    bool cutShort = false;  ///< GitHub listed only some of the files
    bool rewritten = false; ///< `since` was force-pushed away, so the diff starts further back
    QString problem;        ///< why a stored diff of an earlier commit stands in for the current one
};

/// The diff at the pull request's head: the stored one, or else fetched and stored. With `since`, only what
/// changed in the pull request's files after that commit.
Result<PullDiff> loadDiff(Workspace &workspace, const PullRequest &pull, const QString &since, const Task &task);

/// The stored diff, if it is the current one. Never touches the network.
std::optional<PullDiff> storedDiff(Workspace &workspace, const PullRequest &pull, const QString &since);

} // namespace prdesk
