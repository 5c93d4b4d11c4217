#pragma once

#include "diff/codepainter.h"
#include "diff/patchrows.h"

namespace prdesk {

inline constexpr int FileHeadingHeight = 34;

/// A part of a row that a click acts on.
enum class RowButton { None, Fold, WholeFile, Viewed, Notice, RevealBelow, RevealAbove, RevealAll, Comment };

/// The cell of a row of code; in a pair, that of one side.
CodeCell cellOf(const PatchRow &row, const QRect &rect, bool oldSide);
/// A card's height is its widget's, so this is only a guess at it. Wrapping is left out unless `width` is given.
int heightOfRow(const PatchFile &file, const PatchRow &row, std::optional<int> width = std::nullopt);
RowButton buttonOfRow(const PatchFile &file, const PatchRow &row, const QRect &rect, QPoint point);
/// What a screen reader says of it.
QString describeRow(const PatchFile &file, const PatchRow &row);

struct RowLook
{
    RowButton hovered = RowButton::None;
    bool excerpt = false;
    QString sought;
};

void paintPatchRow(QPainter *painter, const QRect &rect, const PatchFile &file, const PatchRow &row,
                   const RowLook &look);
/// The button beside the line numbers that starts a comment.
void paintCommentButton(QPainter *painter, const CodeCell &cell);
/// "+12 −3" in colour, from the right of `rect`. Returns the width used.
int paintChangeSize(QPainter *painter, const QRect &rect, int additions, int deletions);

} // namespace prdesk
