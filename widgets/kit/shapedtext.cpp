#include "kit/shapedtext.h"

#include "domain/text.h"

#include <QCache>
#include <QCoreApplication>
#include <QFontMetrics>
#include <QTextLayout>

namespace prdesk {
namespace {

constexpr int GlyphsKept = 60'000;
/// What keeping a line costs beyond its glyphs.
constexpr int LineOverhead = 20;
/// No screen has room for more, so the rest of a huge text need not be shaped.
constexpr int LongestLine = 1000;

struct LineKey
{
    QString text;
    TextRole role;
    int room; ///< 0 for the whole line

    bool operator==(const LineKey &) const = default;
    friend size_t qHash(const LineKey &key, size_t seed) { return qHashMulti(seed, key.text, int(key.role), key.room); }
};

QCache<LineKey, ShapedText> &shapedLines()
{
    static QCache<LineKey, ShapedText> lines(GlyphsKept);
    // Glyphs must not outlive the application's fonts.
    [[maybe_unused]] static const bool cleared = (qAddPostRoutine([] { lines.clear(); }), true);
    return lines;
}

ShapedText shapedLine(const LineKey &key)
{
    if (const ShapedText *known = shapedLines().object(key))
        return *known;
    const QFont font = Theme::font(key.role);
    const QString line = inertLine(key.text);
    QTextLayout layout(key.room > 0 ? QFontMetrics(font).elidedText(line, Qt::ElideRight, key.room) : line, font);
    QTextOption option;
    option.setWrapMode(QTextOption::NoWrap);
    option.setFlags(QTextOption::IncludeTrailingSpaces);
    option.setAlignment(Qt::AlignLeft | Qt::AlignAbsolute);
    layout.setTextOption(option);
    layout.setCacheEnabled(true);
    layout.beginLayout();
    const QTextLine only = layout.createLine();
    layout.endLayout();
    ShapedText shaped{only.glyphRuns(), only.ascent(), qRound(only.naturalTextWidth())};
    shapedLines().insert(key, new ShapedText(shaped), key.text.size() + LineOverhead);
    return shaped;
}

} // namespace

ShapedText shapeText(const QString &text, TextRole role, int room)
{
    const QString start = text.left(LongestLine);
    const ShapedText whole = shapedLine({start, role, 0});
    return whole.width <= room ? whole : shapedLine({start, role, std::max(1, room)});
}

} // namespace prdesk
