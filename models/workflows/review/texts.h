#pragma once

#include "domain/pulldiff.h"
#include "domain/task.h"

namespace prdesk {

class Workspace;

/// The stored texts, and the rest fetched and stored.
Result<FileTexts> loadTexts(Workspace &workspace, const QList<FileAt> &files, const Task &task);

/// What to compare a version of the pull request with. Once it is merged, the branch would hold all of it.
QString baseRefOf(const PullRequest &pull);
/// The commit that holds the old side of the pull request's diff at this head.
Result<QString> loadMergeBase(Workspace &workspace, const PullRequest &pull, const QString &head, const Task &task);

} // namespace prdesk
