#pragma once

#include "items/statusmark.h"

#include <QColor>
#include <QFont>
#include <QObject>

namespace prdesk {

enum class ThemeMode { System, Light, Dark };

enum class ColorRole {
    Surface,   ///< pages, lists and inputs
    Sunken,    ///< the sidebar, card headers, code
    Raised,    ///< buttons, menus and popups
    Hover,     ///< translucent
    Selection, ///< a soft fill on which every tone stays legible
    Border,
    BorderStrong,
    Text,
    TextMuted,
    TextFaint, ///< hints and disabled text
    AccentFill,
    OnAccent,
    DiffAdded, ///< the background of a line
    DiffRemoved,
    DiffAddedStrong, ///< of changed words, and of the gutter
    DiffRemovedStrong,
    DiffHunk,
};

enum class TextRole {
    Body,
    Strong,
    Muted,   ///< body size, quieter colour
    Small,   ///< captions and times; quieter colour
    Caption, ///< column and group headers, and pills; quieter colour
    Heading, ///< of a section or a card
    Title,   ///< of a page or a pull request
    Figure,  ///< a dashboard's large number
    Mono,
};

/// The spacing scale, in device-independent pixels.
namespace Space {
inline constexpr int Xxs = 2;
inline constexpr int Xs = 4;
inline constexpr int S = 6;
inline constexpr int M = 8;
inline constexpr int L = 12;
inline constexpr int Xl = 16;
inline constexpr int Xxl = 24;
} // namespace Space

inline constexpr int CornerRadius = 6;
inline constexpr int ControlHeight = 28;
inline constexpr int RowHeight = 30;
inline constexpr int IconSize = 16;

/// Colours and fonts by role. Ask for them while painting: all widgets repaint when the theme changes.
/// Whatever keeps a colour (a chart, a text format) renews it on `changed`.
class Theme : public QObject
{
    Q_OBJECT

public:
    static Theme *instance();
    /// Gives the application its style, font and palette; may be called again at any time.
    static void apply(ThemeMode mode);
    static bool isDark();

    static QColor color(ColorRole role);
    /// For text, icons and lines.
    static QColor color(Tone tone);
    static QColor color(TextRole role);
    /// A faint, opaque background on which `color(tone)` is legible.
    static QColor fill(Tone tone);
    /// For the series of a chart; neighbours differ clearly, and the cycle has twelve.
    static QColor series(int index);
    static QFont font(TextRole role);

signals:
    void changed();

private:
    Theme();

    // One for the application, as its palette is.
    ThemeMode m_mode = ThemeMode::System;
    bool m_dark = false;
    bool m_startedDark;
};

/// `share` of `over` on top of `under`.
QColor mixColors(const QColor &under, const QColor &over, double share);
/// The WCAG contrast ratio, from 1 to 21.
double contrastRatio(const QColor &a, const QColor &b);

} // namespace prdesk
