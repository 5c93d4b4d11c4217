#pragma once

#include "rules/notes/outline.h"
#include "workflows/notes/ranges.h"

namespace prdesk {

/// A range's changes with the user's edits, fetching what the cache lacks. It is whole, or an error.
Result<NotesDraft> loadDraft(Workspace &workspace, const QString &from, const QString &to, Freshness freshness,
                             const Task &task);

Result<NoteEdits> loadNoteEdits(Workspace &workspace);
Result<void> saveNoteEdits(Workspace &workspace, const NoteEdits &patch);

/// These are no longer new.
Result<void> markExported(Workspace &workspace, const QStringList &keys);

Result<NotesBookmark> loadNotesBookmark(Workspace &workspace);
Result<void> saveNotesBookmark(Workspace &workspace, const NotesBookmark &bookmark);

} // namespace prdesk
