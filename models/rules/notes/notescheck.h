#pragma once

#include "rules/notes/outline.h"

namespace prdesk {

struct NotesCheck
{
    QList<int> missing;  ///< and not excluded
    QList<int> repeated; ///< other than among the highlights and call-outs
    QList<int> reverted; ///< or the reverts of those
    QList<int> outside;  ///< or already released

    bool isClean() const { return missing.isEmpty() && repeated.isEmpty() && reverted.isEmpty() && outside.isEmpty(); }
};

/// Compares finished notes, in Markdown, HTML or plain text, with the range. `category` is empty for all of it.
NotesCheck checkNotes(const QString &notes, const NotesDraft &draft, const QString &category = {});
/// A line for each kind of fault, or one that says there is none.
QStringList describeCheck(const NotesCheck &check);

} // namespace prdesk
