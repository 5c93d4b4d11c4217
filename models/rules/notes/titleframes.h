#pragma once

#include "rules/notes/titlewords.h"

namespace prdesk {

using TitlePieces = QList<TitlePiece>;

/// What titles have before and after the part in which they differ.
struct TitleFrame
{
    TitlePieces front;
    TitlePieces back;

    /// Empty if the title does not fit.
    TitlePieces within(const TitleWords &title) const;
    /// With this list in the place where they differ.
    QString around(const QString &list) const;
};

/// The same for pieces that read alike.
QString piecesKey(const TitlePieces &pieces);
QString piecesText(const TitlePieces &pieces);
TitleFrame commonFrame(const QList<const TitleWords *> &titles);
/// What a title has within a frame that it fits, if that is a name or a list of names; a phrase would read badly in a
/// list.
QStringList namesIn(const TitleWords &title, const TitleFrame &frame, const TitleReader &reader);

} // namespace prdesk
