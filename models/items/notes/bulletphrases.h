#pragma once

#include "rules/notes/outline.h"

namespace prdesk {

/// Its number, or how many it cites.
QString citedPhrase(const Bullet &bullet);
/// Why it is left out; empty if it is listed.
QString omissionPhrase(const Bullet &bullet);
/// The one thing about it that most needs its editor, if any.
QString attentionPhrase(const Bullet &bullet);
/// All that its row shows besides its text, for a screen reader.
QString spokenState(const Bullet &bullet);

} // namespace prdesk
