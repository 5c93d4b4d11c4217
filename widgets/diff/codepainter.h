#pragma once

#include "rules/diff/shownlines.h"

#include <QRect>

class QPainter;

namespace prdesk {

int codeLineHeight();
/// Of one line number with its padding.
int lineNumberWidth();

/// The room for a line: a whole row with both line numbers, or the half for one side.
struct CodeCell
{
    enum class Side { Both, Old, New };

    QRect rect;
    Side side = Side::Both;

    QRect gutter() const;
    int columns() const;
    /// Of the line once it is wrapped.
    int heightOf(const QList<ShownLine> &lines, int index) const;
};

/// Colours and changed words are worked out here, so only the lines in sight pay for them. `sought` is highlighted.
void paintCodeLine(QPainter *painter, const CodeCell &cell, const QList<ShownLine> &lines, int index,
                   const QString &sought);

} // namespace prdesk
