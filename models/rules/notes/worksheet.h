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

struct SheetBullet
{
    QString markdown;
    QStringList keys; ///< see CitingLine
};

struct SheetGroup
{
    QString heading;
    QString intro;
    QList<SheetBullet> bullets;
};

struct ReadSheet
{
    WorksheetHeader header;
    QString title;
    QList<SheetGroup> groups; ///< the first is what stands under the title, and has no heading
    QStringList uncited;      ///< bullets that have lost their numbers
};

WorksheetHeader worksheetHeader(const QString &text);
ReadSheet readWorksheet(const QString &saved, const RepoId &repo);

} // namespace prdesk
