#pragma once

#include "rules/notes/titlewords.h"

namespace prdesk {

/// One line for related titles: what they all say, around what each says alone. Where that would be too long it names
/// a few, and ends the list with `more`, in which {rest} and {all} are counts.
QString seriesText(const QList<const TitleWords *> &titles, const TitleReader &reader, const QString &more);

} // namespace prdesk
