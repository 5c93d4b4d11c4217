#pragma once

#include "domain/pulldetail.h"
#include "domain/pulldiff.h"
#include "rules/diff/patch.h"

namespace prdesk {

/// The ids of what the viewer asked for and has yet to accept, even where the author has resolved it. Threads come
/// first. None until the author has pushed or answered.
QStringList asksToCheck(const PullDetail &detail, const QString &viewer);

/// What the author has done to the lines of a thread since it was opened.
struct AskedCode
{
    enum class Fate {
        Unknown,
        Same,
        Elsewhere, ///< only other parts of the file changed
        ByBase,    ///< the base branch changed them, and the author did not
        Nearby,
        Changed,
    };

    Fate fate = Fate::Unknown;
    QString path;
    LineRange lines;   ///< in the head
    QStringList hunks; ///< at those lines
};

/// Null if the diff leaves this file alone. `path` is from before any rename.
const FileChange *changeOfOldPath(const PullDiff &diff, const QString &path);

/// `diff` starts at the thread's commit; the texts are those of its file at the diff's two ends.
AskedCode codeOfAsk(const ReviewThread &thread, const PullDiff &diff, const FileText &before, const FileText &after);

struct Round
{
    QMap<QString, AskedCode> code; ///< by thread
    PullDiff rest;                 ///< what has changed since the review, and is not in `code`
    /// By path, the pull request's whole patch for each file with a conflict, which may have left no other.
    QMap<QString, QString> conflicts;
};

Round roundOf(const QMap<QString, AskedCode> &code, PullDiff sinceReview);

} // namespace prdesk
