#pragma once

#include "rules/notes/outline.h"

namespace prdesk {

// The keys of headings start with their release's, which is tied to a change: so they hold while the range grows or
// moves, and the next release starts afresh.
QString releaseKey(const NotesDraft &draft);
QString sectionKey(const QString &release, NotesSection::Kind kind, const QString &name);
QString groupKey(const QString &release, const QString &category, const QString &name, bool isSubheading);
QString introKey(const QString &heading);
/// Of the edit that is `done` while the release's titles read as sentences.
QString tidyKey(const NotesDraft &draft);

} // namespace prdesk
