#pragma once

#include "domain/pulldiff.h"

namespace prdesk {

/// GitHub sent no patch for it, and nobody has looked why. It has changed all the same.
bool lacksPatch(const PullDiff &diff, const FileChange &file);

/// A sentence; empty for None.
QString noteText(FileNote note);
/// A sentence for each way in which the diff is not what was asked for.
QStringList caveatsOf(const PullDiff &diff);

/// The files that have something to apply, as `git diff` writes them.
QString unifiedDiff(const PullDiff &diff);

} // namespace prdesk
