#pragma once

#include "command.h"
#include "rules/notes/notescheck.h"
#include "workflows/notes/worksheets.h"

namespace prdesk {

// The jobs of `notes` other than printing the notes.

Result<ExitCode> runWorksheets(Invocation &call, Workspace &workspace, const NotesDraft &draft, const NotesView &view);
Result<ExitCode> runWorksheetImport(Invocation &call, Workspace &workspace, NotesDraft draft,
                                    const WorksheetFiles &files, NotesLanguage language);
ExitCode printNotesCheck(Invocation &call, const NotesCheck &check);
ExitCode printNotesProgress(Invocation &call, const NotesOutline &outline);
Result<ExitCode> runDraftRelease(Invocation &call, Workspace &workspace, const NotesOutline &outline);

} // namespace prdesk
