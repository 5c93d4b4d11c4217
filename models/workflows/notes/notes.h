#pragma once

#include "rules/notes/outline.h"
#include "workflows/notes/ranges.h"

namespace prdesk {

/// A range's changes with the user's edits, fetching what the cache lacks. It is whole, or an error.
Result<NotesDraft> loadDraft(Workspace &workspace, const QString &from, const QString &to, Freshness freshness,
                             const Task &task);

Result<void> saveNoteEdits(Workspace &workspace, const NoteEdits &patch);

/// The keys of the changes that an export of this outline lists.
QStringList exportedKeys(const NotesOutline &outline);
/// These are no longer new.
Result<void> markExported(Workspace &workspace, const QStringList &keys);

/// Where the editor was left.
struct NotesBookmark
{
    QString from;
    QString to;
    NotesLanguage language = NotesLanguage::English;
};

Result<NotesBookmark> loadNotesBookmark(Workspace &workspace);
Result<void> saveNotesBookmark(Workspace &workspace, const NotesBookmark &bookmark);

} // namespace prdesk
