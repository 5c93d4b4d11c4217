#pragma once

#include <QString>

namespace prdesk {

/// What a colour means. Always pair it with a word or an icon.
enum class Tone { Neutral, Accent, Good, Warning, Bad, Merged };

/// An icon in a tone. The icon alone tells the state.
struct StatusMark
{
    QString icon;
    Tone tone = Tone::Neutral;
    bool quiet = false; ///< nothing to act on, so it is drawn faintly
};

} // namespace prdesk
