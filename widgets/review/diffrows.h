#pragma once

#include "domain/pulldetail.h"
#include "domain/write.h"
#include "kit/pills.h"
#include "rules/diff/patch.h"
#include "rules/render/syntax.h"

namespace prdesk {

/// One row of a DiffView. All rows are equally tall, so that any number of them scrolls quickly.
struct DiffRow
{
    enum class Kind { Line, File, Notice, Comment, Gap };

    Kind kind = Kind::Line;
    int file = 0;  ///< its place in the list of files
    DiffLine line; ///< for other kinds, only the text
    QString aside; ///< a comment's writer, or a file's size
    QString discussion;
    std::optional<Pill> pill;
    bool marked = false; ///< a thread is about this line
    CodeScanner scanner; ///< as it stands before this line
};

struct DiffRows
{
    QList<DiffRow> rows;
    qsizetype longestLine = 0; ///< in columns
};

/// The files one under another, with each thread, and each that waits to be sent, under its line. Old line numbers
/// mean nothing in a `partial` diff, and threads outside it are left out.
DiffRows layOutDiff(const QList<FileChange> &files, const PullDetail &detail, const QList<OutboxEntry> &unsent,
                    const QString &viewer, bool partial);

/// The end of a thread's hunk, which is the lines that it is about.
DiffRows layOutHunk(const ReviewThread &thread);

/// "+12 −3".
QString changeSizeText(const FileChange &file);

} // namespace prdesk
