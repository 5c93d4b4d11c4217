#pragma once

#include "rules/versions/textdiff.h"

namespace prdesk {

/// A pull request as it stood at one commit.
struct PullVersion
{
    QString commit;
    QString mergeBase;
    QList<FileChange> files; ///< one with no status may or may not have changed
    bool complete = true;    ///< no other file has changed
};

/// One file in two versions of a pull request, and in the base of each.
struct FileHistory
{
    FileAt oldBase;
    FileAt earlier;
    FileAt newBase;
    FileAt later;
    std::optional<FileChange> listed; ///< what the later version does to it
    bool untouchedBefore = false;     ///< so `listed` is all that there is to say

    /// The texts that `changeOf` reads.
    QList<FileAt> needs() const;
};

/// The files that may differ between two versions, followed through the author's renames and the base's.
QList<FileHistory> fileHistories(const PullVersion &earlier, const PullVersion &later,
                                 const QList<FileChange> &baseChanges);

/// What the author did between the versions: the earlier text is replayed onto the new base, and compared with the
/// later. Nothing if they did nothing.
std::optional<NotedChange> changeOf(const FileHistory &history, const FileTexts &texts);

} // namespace prdesk
