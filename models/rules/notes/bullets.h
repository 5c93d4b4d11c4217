#pragma once

#include "rules/notes/outline.h"

namespace prdesk {

const NotesHeadings &headingsIn(const NotesSettings &settings, NotesLanguage language);
/// Whether any of the range has been exported, so that the rest of it is new.
bool wasExported(const NotesDraft &draft);
/// Whether its titles read as sentences.
bool isTidied(const NotesDraft &draft);

Bullet loneBullet(const Change &change, const NoteEdit &edit, NotesLanguage language, bool tidied);
/// Every change of the draft, gathered and worded as `edits` say: as they landed, or once tidied, by tag.
QList<Bullet> bulletsOf(const NotesDraft &draft, const NoteEdits &edits, NotesLanguage language);

} // namespace prdesk
