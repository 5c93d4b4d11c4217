#pragma once

#include "rules/diff/patch.h"
#include "rules/render/syntax.h"

#include <QStringList>

#include <limits>

namespace prdesk {

inline constexpr LineRange WholeFile{1, std::numeric_limits<int>::max()};

/// A line as a reader sees it. One of kind Hunk stands for lines that are left out.
struct ShownLine : DiffLine
{
    int partner = -1;    ///< the index of the line that it replaces, or that replaces it
    int hunk = -1;       ///< counts the hunks of the patch; -1 outside them, where GitHub takes no comment
    LineRange hidden;    ///< the new numbers that a Hunk stands for; to WholeFile's end while the length is unknown
    CodeScanner scanner; ///< as it stands before this line

    bool isChange() const { return kind == Kind::Added || kind == Kind::Removed; }
};

/// What is shown of a file beyond its patch.
struct Surroundings
{
    std::optional<QStringList> text; ///< the lines of the new file, once they are fetched
    QList<LineRange> revealed;
};

enum class WhiteSpace { Show, Ignore };

QList<ShownLine> shownLines(const QString &path, const QList<DiffLine> &patch, const Surroundings &surroundings = {},
                            WhiteSpace whiteSpace = WhiteSpace::Show);

/// As `visibleCode`, and naming the line's end where a change to it would else not show.
QString visibleLine(const QList<ShownLine> &lines, int index);

/// The lines to be commented on.
struct CommentedLines
{
    LineRange range;
    bool onOldSide = false;
};

/// Removed lines are meant only where nothing added is selected. Nothing unless all lie within one hunk.
std::optional<CommentedLines> commentedLines(const QList<ShownLine> &selected);

} // namespace prdesk
