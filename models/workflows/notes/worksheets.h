#pragma once

#include "domain/task.h"
#include "rules/notes/sheetimport.h"

namespace prdesk {

class Workspace;

/// Notes and worksheets are refused beyond this.
inline constexpr qint64 largestNotesFile = qint64(16) << 20;

Result<QString> readNotesFile(const QString &path, qint64 maxBytes = largestNotesFile);

/// Writes one file a category, or only that of `category`, and remembers what they said. It writes none if one would
/// replace edits that have not been imported. Gives their paths.
Result<QStringList> writeWorksheets(Workspace &workspace, const NotesDraft &draft, const NotesView &view,
                                    const QString &folder);

struct WorksheetFiles
{
    QList<Worksheet> sheets; ///< their names are whole paths
    QStringList warnings;    ///< of documents beside them that are in another format
};

/// The Markdown files of a folder, or the one file.
Result<WorksheetFiles> readWorksheetFiles(const QString &path);
/// Merges these files into the draft, and stores the result. `language` is for those that do not say theirs.
Result<SheetImport> importWorksheetFiles(Workspace &workspace, NotesDraft draft, const WorksheetFiles &files,
                                         NotesLanguage language, const Task &task);

} // namespace prdesk
