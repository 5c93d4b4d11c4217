#pragma once

#include "rules/notes/release.h"

namespace prdesk {

/// A change with the evidence on how it landed.
struct Landing
{
    Change change;
    const RangePull *pull = nullptr;
    QList<const RangeCommit *> commits;
    qsizetype first = 0; ///< positions of its commits
    qsizetype last = 0;
    QList<int> originals; ///< that it is a cherry-pick of
    QStringList pickedOids;
    QList<const Landing *> bringsBack; ///< which were reverted before it
};

/// Marks the changes that cancel each other, and those that the other side of diverged refs has `shipped`.
void markOmissions(QList<Landing> &landings, QList<Landing> shipped, const RepoId &repo, const NotesSettings &settings);

} // namespace prdesk
