#pragma once

#include "domain/result.h"
#include "rules/notes/outline.h"

namespace prdesk {

/// GitHub refuses a release whose body has more characters.
inline constexpr qsizetype longestReleaseBody = 125'000;

struct ReleaseText
{
    QString title;
    QString body;
    QString warning; ///< if it is near the limit, or had to be shortened
};

/// The notes as a release's title and body, or an error if they cannot be made to fit.
Result<ReleaseText> releaseTextOf(const NotesOutline &outline);
/// Whether git allows a tag of this name.
bool isTagName(const QString &name);

/// What came of sending it.
struct SavedRelease
{
    qint64 id = 0;
    QString url;
    bool created = false;
    QString backup; ///< a file with the draft's earlier body, if someone had edited that on GitHub
};

QString describeRelease(const SavedRelease &saved, const QString &tag);

} // namespace prdesk
