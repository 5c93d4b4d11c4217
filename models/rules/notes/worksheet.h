#pragma once

#include "rules/notes/outline.h"

namespace prdesk {

/// One category's bullets as Markdown, for its owner to edit anywhere.
struct Worksheet
{
    QString name; ///< of its file
    QString text;
};

/// What a worksheet's first comment says. Some editors drop comments, so all of it may be absent.
struct WorksheetHeader
{
    QString from;
    QString to;
    std::optional<NotesLanguage> language;
    std::optional<QString> category; ///< empty for the unclassified
    QString round;                   ///< the same for worksheets that were written together
};

/// The outline that worksheets follow: each bullet once, under its own category.
NotesOutline worksheetOutline(NotesDraft draft, NotesLanguage language);
QList<Worksheet> worksheetsOf(const NotesDraft &draft, NotesLanguage language);

WorksheetHeader worksheetHeader(const QString &text);

} // namespace prdesk
