#pragma once

#include "domain/pullrequest.h"
#include "kit/pills.h"
#include "rules/diff/shownlines.h"

namespace prdesk {

/// Room for a widget under the last of some lines, which it marks.
struct PatchCard
{
    QString key;     ///< the same key keeps the same widget; empty for a mark alone
    LineRange lines; ///< if the last is not shown, the card stands at the end of the file
    bool onOldSide = false;
    Tone tone = Tone::Warning;
};

/// One file as a PatchView shows it.
struct PatchFile
{
    FileChange change;
    QList<ShownLine> lines; ///< their texts may point into the patch of `change`
    QList<PatchCard> cards;
    QList<Pill> pills;
    QString notice;       ///< stands above the lines
    QString noticeAction; ///< makes the notice a button
    bool folded = false;
    bool viewed = false;
};

struct PatchRow
{
    enum class Kind : quint8 { Heading, Notice, Gap, Code, CodePair, Card, Margin };

    Kind kind = Kind::Code;
    std::optional<Tone> mark;    ///< of a card that is about this row
    std::optional<Tone> oldMark; ///< of one about the old line of a pair
    int file = 0;
    int item = -1;    ///< among the file's lines or cards; in a pair the new line, or -1 if there is none
    int oldItem = -1; ///< the old line of a pair, or -1

    bool isCode() const { return kind == Kind::Code || kind == Kind::CodePair; }
};

struct PatchStyle
{
    bool sideBySide = false;
    bool excerpt = false; ///< only lines: no headings, and nothing to unfold
};

/// The files one under another. A file that is all new or all gone has one side only, so it gets the whole width.
QList<PatchRow> layOutPatch(const QList<PatchFile> &files, PatchStyle style);

/// The file's first row, and the one after its last.
std::pair<int, int> rowsOfFile(const QList<PatchRow> &rows, int file);

/// What stays the same of a row when the rows are laid out anew.
struct RowIdentity
{
    QString path;
    PatchRow::Kind kind = PatchRow::Kind::Heading;
    int oldNumber = 0;
    int newNumber = 0;
    QString card;
};

RowIdentity identityOf(const QList<PatchFile> &files, const PatchRow &row);
/// That row, or else the nearest in its file; 0 if the file is gone.
int findRow(const QList<PatchFile> &files, const QList<PatchRow> &rows, const RowIdentity &wanted);

} // namespace prdesk
