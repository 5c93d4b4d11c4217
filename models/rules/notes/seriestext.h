#pragma once

#include "rules/notes/titlewords.h"

namespace prdesk {

/// One line for related titles, in their own language, that is true of each: a list within the words that they share,
/// or each one's sentence, or their count and subject with examples.
QString seriesText(const QList<const TitleWords *> &titles, const TitleReader &reader);

} // namespace prdesk
