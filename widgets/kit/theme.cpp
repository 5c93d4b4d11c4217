#include "kit/theme.h"

#include "domain/tr.h"
#include "kit/themestyle.h"

#include <QApplication>
#include <QStyleHints>
#include <QToolTip>
#include <QWidget>

#include <array>
#include <cmath>

namespace prdesk {
namespace {

struct Shades
{
    QRgb light;
    QRgb dark;
};

// Each in the order of its enumeration.
constexpr std::array<Shades, 17> roleShades{{
    {0xffffffff, 0xff16171b}, // Surface
    {0xfff6f7f9, 0xff1c1d23}, // Sunken
    {0xffffffff, 0xff24262d}, // Raised
    {0x0d1b2340, 0x10dfe4ff}, // Hover
    {0xffe9ecfd, 0xff282c4a}, // Selection
    {0xffe5e7eb, 0xff2b2d35}, // Border
    {0xffd0d4db, 0xff3d404b}, // BorderStrong
    {0xff1c1f26, 0xffe6e7eb}, // Text
    {0xff5d6472, 0xff9da2af}, // TextMuted
    {0xff9299a6, 0xff6b707d}, // TextFaint
    {0xff5059d6, 0xff5b64de}, // AccentFill
    {0xffffffff, 0xffffffff}, // OnAccent
    {0xffe8f8ec, 0xff172a21}, // DiffAdded
    {0xfffdeeee, 0xff301c20}, // DiffRemoved
    {0xffc2eecd, 0xff1f4630}, // DiffAddedStrong
    {0xfff9d0d0, 0xff55262c}, // DiffRemovedStrong
    {0xffeff2fd, 0xff1f2338}, // DiffHunk
}};
constexpr std::array<Shades, 6> toneShades{{
    {0xff5d6472, 0xff9da2af},
    {0xff4750c9, 0xff98a1ff},
    {0xff17753d, 0xff55c785},
    {0xff935a00, 0xffe6ad4c},
    {0xffc2282f, 0xfff7817f},
    {0xff7a3fd1, 0xffbd97f7},
}};
constexpr std::array<Shades, 12> seriesShades{{
    {0xff5b64de, 0xff828bf5},
    {0xff0f9d8f, 0xff35c4b5},
    {0xffe08a1e, 0xfff0a94b},
    {0xffd6478a, 0xffee7bb0},
    {0xff2b8fdc, 0xff5cb1f0},
    {0xff6a9f24, 0xff94c653},
    {0xff9655dd, 0xffb888f0},
    {0xffdd5a3c, 0xfff2856b},
    {0xff1795b3, 0xff4cc0db},
    {0xffb39310, 0xffd8bd48},
    {0xff2f9e5b, 0xff5bc486},
    {0xffbb4fc4, 0xffd884df},
}};

QColor shadeOf(const Shades &shades)
{
    return QColor::fromRgba(Theme::isDark() ? shades.dark : shades.light);
}

bool systemIsDark(bool atStart)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const Qt::ColorScheme scheme = QGuiApplication::styleHints()->colorScheme(); scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark;
#endif
    return atStart;
}

QPalette themePalette()
{
    QPalette palette(Theme::color(ColorRole::Raised), Theme::color(ColorRole::Surface));
    const auto set = [&](std::initializer_list<QPalette::ColorRole> roles, const QColor &color) {
        for (const QPalette::ColorRole role : roles)
            palette.setColor(role, color);
    };
    set({QPalette::Window, QPalette::Base}, Theme::color(ColorRole::Surface));
    set({QPalette::AlternateBase}, Theme::color(ColorRole::Sunken));
    set({QPalette::Button, QPalette::ToolTipBase, QPalette::Light}, Theme::color(ColorRole::Raised));
    set({QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText, QPalette::HighlightedText},
        Theme::color(ColorRole::Text));
    set({QPalette::PlaceholderText}, Theme::color(ColorRole::TextFaint));
    set({QPalette::Highlight}, mixColors(Theme::color(ColorRole::Surface), Theme::color(ColorRole::AccentFill), 0.3));
    set({QPalette::Link, QPalette::LinkVisited}, Theme::color(Tone::Accent));
    set({QPalette::Mid, QPalette::Midlight}, Theme::color(ColorRole::Border));
    set({QPalette::Dark, QPalette::Shadow}, Theme::color(ColorRole::BorderStrong));
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, Theme::color(ColorRole::TextFaint));
    return palette;
}

QFont fontFor(TextRole role)
{
    QFont font = QGuiApplication::font();
    const double size = std::max(font.pointSizeF(), 9.75);
    font.setFamilies({u"Inter"_s, font.family(), u"Noto Sans CJK SC"_s});
    const auto shape = [&](double scale, QFont::Weight weight) {
        font.setPointSizeF(size * scale / 13);
        font.setWeight(weight);
        return font;
    };
    switch (role) {
    case TextRole::Body:
    case TextRole::Muted:
        break;
    case TextRole::Strong:
        return shape(13, QFont::DemiBold);
    case TextRole::Small:
        return shape(12, QFont::Normal);
    case TextRole::Caption:
        return shape(11, QFont::Medium);
    case TextRole::Heading:
        return shape(14, QFont::DemiBold);
    case TextRole::Title:
        return shape(18, QFont::DemiBold);
    case TextRole::Figure:
        return shape(26, QFont::DemiBold);
    case TextRole::Mono:
        font.setFamilies({u"DejaVu Sans Mono"_s, u"Menlo"_s, u"Consolas"_s, u"Noto Sans Mono CJK SC"_s});
        font.setStyleHint(QFont::Monospace);
        return shape(12, QFont::Normal);
    }
    return shape(13, QFont::Normal);
}

double luminanceOf(const QColor &color)
{
    const auto linear = [](double v) { return v <= 0.04045 ? v / 12.92 : std::pow((v + 0.055) / 1.055, 2.4); };
    return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF());
}

} // namespace

Theme::Theme() : m_startedDark(QGuiApplication::palette().color(QPalette::Window).lightness() < 128)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, [this] { apply(m_mode); });
#endif
}

Theme *Theme::instance()
{
    static Theme theme;
    return &theme;
}

void Theme::apply(ThemeMode mode)
{
    Theme &theme = *instance();
    if (!dynamic_cast<ThemeStyle *>(QApplication::style())) {
        QApplication::setStyle(new ThemeStyle);
        QApplication::setFont(font(TextRole::Body));
        QToolTip::setFont(font(TextRole::Small));
    }
    theme.m_mode = mode;
    theme.m_dark = mode == ThemeMode::Dark || (mode == ThemeMode::System && systemIsDark(theme.m_startedDark));
    const QPalette palette = themePalette();
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
    emit theme.changed();
    for (QWidget *widget : QApplication::allWidgets())
        widget->update();
}

bool Theme::isDark()
{
    return instance()->m_dark;
}

QColor Theme::color(ColorRole role)
{
    return shadeOf(roleShades.at(size_t(role)));
}

QColor Theme::color(Tone tone)
{
    return shadeOf(toneShades.at(size_t(tone)));
}

QColor Theme::color(TextRole role)
{
    const bool quiet = role == TextRole::Muted || role == TextRole::Small || role == TextRole::Caption;
    return color(quiet ? ColorRole::TextMuted : ColorRole::Text);
}

QColor Theme::fill(Tone tone)
{
    return mixColors(color(ColorRole::Surface), color(tone), isDark() ? 0.14 : 0.09);
}

QColor Theme::series(int index)
{
    return shadeOf(seriesShades.at(size_t(index) % seriesShades.size()));
}

QFont Theme::font(TextRole role)
{
    static const QList<QFont> fonts = [] {
        QList<QFont> all;
        for (int each = 0; each <= int(TextRole::Mono); ++each)
            all.append(fontFor(TextRole(each)));
        return all;
    }();
    return fonts.at(int(role));
}

QColor mixColors(const QColor &under, const QColor &over, double share)
{
    const auto mix = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {mix(under.red(), over.red()), mix(under.green(), over.green()), mix(under.blue(), over.blue())};
}

double contrastRatio(const QColor &a, const QColor &b)
{
    const double first = luminanceOf(a) + 0.05;
    const double second = luminanceOf(b) + 0.05;
    return std::max(first, second) / std::min(first, second);
}

} // namespace prdesk
