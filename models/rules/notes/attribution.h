#pragma once

#include "domain/repository.h"
#include "domain/summary.h"
#include "rules/notes/commits.h"

#include <QHash>

namespace prdesk {

struct NotesSettings;

/// The pull request that a commit's trailer or headline says it came with, or 0.
int claimedPull(const RangeCommit &commit, const RepoId &repo);

/// Squashes and merge commits name their pull request, and are made at the moment of its merge. That spares most
/// commits a question to GitHub; a commit that was only picked from there has another time.
bool isMergeOf(const RangeCommit &commit, const PullSummary &pull);

/// Gives the commits that have no pull request yet the one that they claim, where that can be believed: bots land
/// closed pull requests and picks keep their number, but a vendored commit keeps another repository's.
void believeClaims(CommitRange &range, const QDateTime &fromTime, const QHash<int, SummaryPtr> &pulls,
                   const RepoId &repo, const NotesSettings &settings);

} // namespace prdesk
