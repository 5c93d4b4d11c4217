#pragma once

#include "rules/notes/worksheet.h"

namespace prdesk {

struct ReturnedSheet
{
    Worksheet sheet;
    QString lastImported; ///< what the same file held when it was last read, if it has been
};

/// The notes keep their side. A worksheet's wording is stored beside theirs, until the editor chooses.
struct SheetConflict
{
    QString file;
    QStringList keys; ///< of the changes; none for a heading or an introduction
    QString ours;
    QString theirs;
};

struct SheetImport
{
    NoteEdits patch;
    int taken = 0; ///< bullets, headings, introductions and orders
    QList<SheetConflict> conflicts;
    QStringList warnings;
};

/// Takes what owners changed in worksheets since they were `written`, where the draft has not changed otherwise.
SheetImport importWorksheets(const NotesDraft &draft, NotesLanguage language, const QList<Worksheet> &written,
                             const QList<ReturnedSheet> &returned);

/// One sentence.
QString describeConflict(const SheetConflict &conflict);

} // namespace prdesk
