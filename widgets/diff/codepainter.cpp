#include "diff/codepainter.h"

#include "domain/tr.h"
#include "kit/shapes.h"
#include "rules/diff/changedwords.h"
#include "rules/diff/wrapping.h"

#include <QPainter>
#include <QTextLayout>

#include <algorithm>

namespace prdesk {
namespace {

constexpr int signWidth = Space::Xxl;

qreal codeColumnWidth()
{
    static const qreal width = QFontMetricsF(Theme::font(TextRole::Mono)).horizontalAdvance(u'0');
    return width;
}

QColor codeColor(CodeSpan::Kind kind)
{
    // Red and green would read as removed and added.
    switch (kind) {
    case CodeSpan::Kind::Keyword:
        return Theme::color(Tone::Merged);
    case CodeSpan::Kind::String:
        return Theme::color(Tone::Accent);
    case CodeSpan::Kind::Number:
        return Theme::color(Tone::Warning);
    case CodeSpan::Kind::Comment:
        break;
    }
    return Theme::color(ColorRole::TextMuted);
}

struct Highlight
{
    LinePart span;
    QColor fill;
};

QList<Highlight> highlightsOf(const QString &code, const QList<ShownLine> &lines, const ShownLine &line,
                              const QString &sought)
{
    QList<Highlight> highlights;
    if (line.partner >= 0) {
        const QString other = visibleLine(lines, line.partner);
        const bool added = line.kind == DiffLine::Kind::Added;
        for (const LinePart &span : added ? changedWords(other, code).added : changedWords(code, other).removed)
            highlights.append({span, Theme::color(added ? ColorRole::DiffAddedStrong : ColorRole::DiffRemovedStrong)});
    }
    for (qsizetype at = 0; !sought.isEmpty() && (at = code.indexOf(sought, at, Qt::CaseInsensitive)) >= 0;
         at += sought.size()) {
        highlights.append(
            {{at, sought.size()},
             mixColors(Theme::color(ColorRole::Surface), QColor(0xffc400), Theme::isDark() ? 0.35 : 0.6)});
    }
    return highlights;
}

/// One row of a wrapped line.
void paintCodeRow(QPainter *painter, QPoint corner, const QString &code, LinePart row, const QList<CodeSpan> &colors,
                  const QList<Highlight> &highlights)
{
    const auto inRow = [row](qsizetype offset) {
        return int(std::clamp<qsizetype>(offset - row.start, 0, row.length));
    };
    QList<QTextLayout::FormatRange> formats;
    for (const CodeSpan &span : colors) {
        if (const int length = inRow(span.start + span.length) - inRow(span.start); length > 0) {
            formats.append({inRow(span.start), length, {}});
            formats.last().format.setForeground(codeColor(span.kind));
        }
    }
    QTextOption option;
    option.setTextDirection(Qt::LeftToRight);
    option.setWrapMode(QTextOption::NoWrap);
    QTextLayout layout(code.sliced(row.start, row.length), painter->font(), painter->device());
    layout.setTextOption(option);
    layout.setFormats(formats);
    layout.setCacheEnabled(true);
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    for (const auto &[span, fill] : highlights) {
        const int from = qRound(line.cursorToX(inRow(span.start)));
        if (const int to = qRound(line.cursorToX(inRow(span.start + span.length))); to > from)
            paintBox(painter, {corner.x() + from, corner.y() + 1, to - from, codeLineHeight() - 2}, fill, {}, 2);
    }
    // On a fixed baseline, since a Chinese fallback font is taller and would shift the line.
    const QFontMetrics metrics = painter->fontMetrics();
    const int baseline = corner.y() + (codeLineHeight() - metrics.height()) / 2 + metrics.ascent();
    layout.draw(painter, {qreal(corner.x()), baseline - line.ascent()});
}

void paintGutter(QPainter *painter, const CodeCell &cell, const ShownLine &line)
{
    const bool added = line.kind == DiffLine::Kind::Added;
    if (line.isChange()) {
        const QColor fill = Theme::color(added ? ColorRole::DiffAdded : ColorRole::DiffRemoved);
        const QColor strong = Theme::color(added ? ColorRole::DiffAddedStrong : ColorRole::DiffRemovedStrong);
        painter->fillRect(cell.rect, fill);
        painter->fillRect(cell.gutter(), mixColors(fill, strong, 0.6));
    }
    painter->setPen(Theme::color(line.isChange() ? ColorRole::TextMuted : ColorRole::TextFaint));
    QRect box(cell.rect.topLeft(), QSize(lineNumberWidth() - Space::S, codeLineHeight()));
    const auto paintNumber = [&](int number) {
        if (number > 0)
            painter->drawText(box, Qt::AlignRight | Qt::AlignVCenter, QString::number(number));
        box.translate(lineNumberWidth(), 0);
    };
    if (cell.side != CodeCell::Side::New)
        paintNumber(line.oldNumber);
    if (cell.side != CodeCell::Side::Old)
        paintNumber(line.newNumber);
    box.setWidth(signWidth);
    if (line.isChange())
        painter->drawText(box, Qt::AlignCenter, added ? u"+"_s : u"−"_s);
}

} // namespace

int codeLineHeight()
{
    static const int height = QFontMetrics(Theme::font(TextRole::Mono)).height() + Space::Xs;
    return height;
}

int lineNumberWidth()
{
    return qRound(5 * codeColumnWidth()) + Space::S;
}

QRect CodeCell::gutter() const
{
    return {rect.topLeft(), QSize((side == Side::Both ? 2 : 1) * lineNumberWidth(), rect.height())};
}

int CodeCell::columns() const
{
    return std::max(10, int((rect.width() - gutter().width() - signWidth - Space::Xs) / codeColumnWidth()));
}

int CodeCell::heightOf(const QList<ShownLine> &lines, int index) const
{
    return int(rowEnds(visibleLine(lines, index), columns()).size()) * codeLineHeight();
}

void paintCodeLine(QPainter *painter, const CodeCell &cell, const QList<ShownLine> &lines, int index,
                   const QString &sought)
{
    const ShownLine &line = lines[index];
    painter->setFont(Theme::font(TextRole::Mono));
    paintGutter(painter, cell, line);
    const QString code = visibleLine(lines, index);
    const QList<CodeSpan> colors = CodeScanner(line.scanner).scan(code);
    const QList<Highlight> highlights = highlightsOf(code, lines, line, sought);
    painter->setPen(Theme::color(ColorRole::Text));
    const int left = cell.gutter().right() + signWidth;
    QPoint corner(left, cell.rect.top());
    qsizetype start = 0;
    for (const qsizetype end : rowEnds(code, cell.columns())) {
        paintCodeRow(painter, corner, code, {start, end - start}, colors, highlights);
        corner = {left + qRound(hangingIndent(code, cell.columns()) * codeColumnWidth()),
                  corner.y() + codeLineHeight()};
        start = end;
    }
}

} // namespace prdesk
