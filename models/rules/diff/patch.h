#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace prdesk {

struct DiffLine
{
    enum class Kind { Hunk, Context, Added, Removed };
    enum class End : quint8 { Lf, CrLf, None };

    Kind kind = Kind::Context;
    int oldNumber = 0; ///< 0 for an added line or a hunk's heading
    int newNumber = 0; ///< 0 for a removed line or a hunk's heading
    QString text;      ///< without the leading sign and the line's end
    End end = End::Lf;
};

/// Reads the unified hunks of one file. Text before the first hunk is skipped.
QList<DiffLine> parsePatch(const QString &patch);
/// The same without copying the texts, which is most of the memory of a huge diff. They point into `patch`, so keep
/// the two together.
QList<DiffLine> borrowPatchLines(const QString &patch);

struct LineRange
{
    int first = 0;
    int last = 0;
};

/// Where these lines are after the patch; nothing if it changes one of them, or inserts among or right beside them.
std::optional<LineRange> linesAfter(const QString &patch, LineRange lines);

} // namespace prdesk
