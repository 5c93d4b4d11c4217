#pragma once

#include "domain/task.h"
#include "rules/notes/draftrelease.h"

namespace prdesk {

class Workspace;

/// Creates the draft release for a tag, or updates the one that there is. A published release is never touched.
/// `target` is the commit that the tag will name if it does not exist when the draft is published.
Result<SavedRelease> saveDraftRelease(Workspace &workspace, const QString &tag, const QString &target,
                                      const ReleaseText &text, const Task &task);

} // namespace prdesk
