#pragma once

#include "rules/notes/sheetimport.h"
#include "rules/notes/sheetstate.h"

namespace prdesk {

/// A three-way merge of one returned worksheet into the draft. What it takes, and what conflicts, is added to `result`.
void mergeWorksheet(NotesDraft &draft, NotesLanguage language, const SheetState &written, const ReturnedSheet &returned,
                    SheetImport &result);

} // namespace prdesk
