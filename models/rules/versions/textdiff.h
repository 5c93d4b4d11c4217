#pragma once

#include "domain/pulldiff.h"
#include "rules/diff/patch.h"

namespace prdesk {

/// Each keeps its line end, so that a change of those is a change.
using Lines = QList<QStringView>;
Lines splitLines(QStringView text);

/// Lines that give way to others. They count from 0, and an end is one past the last.
struct LineEdit
{
    int oldStart = 0;
    int oldEnd = 0;
    int newStart = 0;
    int newEnd = 0;
};
QList<LineEdit> editsBetween(const Lines &before, const Lines &after);

struct FollowedLines
{
    LineRange lines; ///< with `last` before `first` if they were removed
    bool changed = false;
};
/// Where lines are in a later text; if they were changed, the lines that took their place.
FollowedLines followText(const QString &before, const QString &after, LineRange lines);

struct NotedChange
{
    FileChange file;
    FileNote note = FileNote::None;
};
/// With a patch in GitHub's form.
NotedChange changeBetween(const QString &oldPath, const FileText &before, const QString &path, const FileText &after);

/// Where the file is on the old side.
QString oldPathOf(const FileChange &file);

} // namespace prdesk
