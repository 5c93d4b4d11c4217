#include "notes/notespreview.h"

#include "domain/tr.h"
#include "kit/icons.h"
#include "kit/shapes.h"

#include <QMouseEvent>
#include <QScrollBar>
#include <QTextLayout>

#include <algorithm>
#include <cmath>

namespace prdesk {
namespace {

constexpr int widestPreviewColumn = 820;

struct BlockLook
{
    TextRole role = TextRole::Body;
    double scale = 1;
    int above = 0;
    int below = 0;
    int indent = 0;

    QFont font() const
    {
        QFont font = Theme::font(role);
        if (font.pixelSize() > 0)
            font.setPixelSize(qRound(font.pixelSize() * scale));
        else
            font.setPointSizeF(font.pointSizeF() * scale);
        return font;
    }
};

BlockLook lookOf(NotesBlock::Kind kind)
{
    switch (kind) {
    case NotesBlock::Kind::Title:
        return {TextRole::Title, 1.25, Space::Xxl, Space::S};
    case NotesBlock::Kind::Heading:
        return {TextRole::Heading, 1.15, Space::Xxl, Space::L};
    case NotesBlock::Kind::Subheading:
        return {TextRole::Strong, 1, Space::M, Space::Xs};
    case NotesBlock::Kind::Bullet:
        return {TextRole::Body, 1, Space::Xxs, Space::Xxs, Space::Xxl};
    case NotesBlock::Kind::FoldStart:
        return {TextRole::Muted, 1, Space::Xxs, Space::Xxs, Space::Xxl};
    case NotesBlock::Kind::Intro:
        return {TextRole::Body, 1, Space::Xxs, Space::M};
    default:
        return {TextRole::Body, 1, Space::Xxs, Space::Xxs};
    }
}

QTextCharFormat formatOfRun(const TextRun &run)
{
    QTextCharFormat format;
    if (run.code) {
        format.setFont(Theme::font(TextRole::Mono));
        format.setBackground(Theme::color(ColorRole::Sunken));
    }
    if (run.bold)
        format.setFontWeight(QFont::Bold);
    if (run.italic)
        format.setFontItalic(true);
    if (run.struck)
        format.setFontStrikeOut(true);
    if (!run.url.isEmpty())
        format.setForeground(Theme::color(Tone::Accent));
    return format;
}

int lineHeightOf(const QFont &font)
{
    return qRound(QFontMetricsF(font).height() * 1.2);
}

} // namespace

NotesPreview::NotesPreview()
{
    setFrameShape(QFrame::NoFrame);
    setAccessibleName(Tr::tr("Preview of the notes"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalScrollBar()->setSingleStep(RowHeight);
}

void NotesPreview::setOutline(std::shared_ptr<const NotesOutline> outline)
{
    m_outline = std::move(outline);
    m_blocks = m_outline ? blocksOf(*m_outline) : QList<NotesBlock>();
    m_blocks.removeIf([](const NotesBlock &block) { return block.kind == NotesBlock::Kind::FoldEnd; });
    m_marked = -1;
    guessHeights();
}

void NotesPreview::showPlace(const OutlineModel::Place &place, bool scroll)
{
    const auto found = std::ranges::find_if(std::as_const(m_blocks), [&](const NotesBlock &block) {
        return place.section && block.section == place.section && block.group == place.group
               && block.bullet == place.bullet;
    });
    m_marked = found == m_blocks.cend() ? -1 : found - m_blocks.cbegin();
    viewport()->update();
    if (m_marked < 0 || !scroll)
        return;
    // Guesses just above it would shift it when they are corrected.
    measureFrom(blockAt(m_tops[m_marked] - viewport()->height()), 3 * viewport()->height());
    const int top = m_tops[m_marked] - verticalScrollBar()->value();
    if (top < 0 || top + m_heights[m_marked] > viewport()->height())
        verticalScrollBar()->setValue(m_tops[m_marked] - (place.bullet ? viewport()->height() / 3 : 0));
}

QRect NotesPreview::textColumn() const
{
    const int width = std::clamp(viewport()->width() - 3 * Space::Xxl, 4 * Space::Xxl, widestPreviewColumn);
    return {(viewport()->width() - width) / 2, 0, width, viewport()->height()};
}

int NotesPreview::layOut(qsizetype block, QTextLayout &layout) const
{
    const BlockLook look = lookOf(m_blocks[block].kind);
    const NotesBlock &shown = m_blocks[block];
    QString text;
    QList<QTextLayout::FormatRange> formats;
    for (const TextRun &run : shown.kind == NotesBlock::Kind::Intro
                                  ? runsOfParagraphs(shown.text)
                                  : runsOf({shown.text, shown.bullet && shown.bullet->markdown})) {
        formats.append({static_cast<int>(text.size()), static_cast<int>(run.text.size()), formatOfRun(run)});
        text += run.text;
    }
    if (const Bullet *bullet = shown.bullet) {
        QTextCharFormat link;
        link.setForeground(Theme::color(Tone::Accent));
        for (const Change *change : bullet->changes) {
            text += change == bullet->changes.first() ? u" ("_s : u", "_s;
            formats.append({static_cast<int>(text.size()), static_cast<int>(change->reference().size()), link});
            text += change->reference();
        }
        text += u')';
    }
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setText(text);
    layout.setFont(look.font());
    layout.setFormats(formats);
    layout.setTextOption(wrapping);
    layout.setCacheEnabled(true);

    const int lineHeight = lineHeightOf(layout.font());
    const double ascent = QFontMetricsF(layout.font()).ascent();
    const double leading = (lineHeight - QFontMetricsF(layout.font()).height()) / 2;
    int y = look.above;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine(), y += lineHeight) {
        line.setLineWidth(textColumn().width() - look.indent);
        // By the baseline, which a fallback font for Chinese would otherwise move.
        line.setPosition(QPointF(look.indent, y + leading + ascent - line.ascent()));
    }
    layout.endLayout();
    return y + look.below;
}

void NotesPreview::guessHeights()
{
    const QFont font = Theme::font(TextRole::Body);
    const int lineHeight = lineHeightOf(font);
    const qsizetype perLine = std::max(1, textColumn().width() / QFontMetrics(font).averageCharWidth());
    // The block at the top stays there, though the heights above it change.
    const qsizetype anchor = blockAt(verticalScrollBar()->value());
    const int hidden = verticalScrollBar()->value() - m_tops.value(anchor);
    m_heights.clear();
    for (const NotesBlock &block : std::as_const(m_blocks)) {
        const BlockLook look = lookOf(block.kind);
        const qsizetype length = block.text.size() + (block.bullet ? 8 * block.bullet->changes.size() : 0);
        m_heights.append(look.above + static_cast<int>(1 + length / perLine) * lineHeight + look.below);
    }
    sumHeights();
    verticalScrollBar()->setValue(m_tops.value(anchor) + hidden);
    viewport()->update();
}

void NotesPreview::measureFrom(qsizetype block, int height)
{
    for (; block < m_blocks.size() && height > 0; height -= m_heights[block++]) {
        QTextLayout layout;
        m_heights[block] = layOut(block, layout);
    }
    sumHeights();
}

void NotesPreview::sumHeights()
{
    m_tops.clear();
    int total = 0;
    for (const int height : std::as_const(m_heights))
        m_tops.append(std::exchange(total, total + height));
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setRange(0, std::max(0, total + 2 * Space::Xxl - viewport()->height()));
}

qsizetype NotesPreview::blockAt(int y) const
{
    return std::max<qsizetype>(0, std::ranges::upper_bound(m_tops, y) - m_tops.begin() - 1);
}

void NotesPreview::paintBlock(QPainter &painter, qsizetype block, const QTextLayout &layout, const QRect &rect) const
{
    const NotesBlock::Kind kind = m_blocks[block].kind;
    const BlockLook look = lookOf(kind);
    const QRect text = rect.adjusted(0, look.above, 0, -look.below);
    const QRect gutter(text.topLeft(), QSize(look.indent, lineHeightOf(layout.font())));
    if (block == m_marked)
        paintBox(&painter, text.adjusted(-Space::M, -Space::Xxs, Space::M, Space::Xxs),
                 Theme::color(ColorRole::Selection));
    if (kind == NotesBlock::Kind::Heading)
        painter.fillRect(rect.left(), text.bottom() + Space::S, rect.width(), 1, Theme::color(ColorRole::Border));
    else if (kind == NotesBlock::Kind::Bullet)
        paintBox(&painter, QRect(gutter.center() - QPoint(1, 1), QSize(4, 4)), Theme::color(ColorRole::TextMuted), {},
                 2);
    else if (kind == NotesBlock::Kind::FoldStart)
        paintIcon(&painter, gutter, u"chevron-down"_s, Theme::color(ColorRole::TextMuted));
    painter.setPen(Theme::color(look.role));
    layout.draw(&painter, rect.topLeft());
}

void NotesPreview::paintEvent(QPaintEvent *)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), Theme::color(ColorRole::Surface));
    const QRect column = textColumn();
    const int scrolled = verticalScrollBar()->value();
    qsizetype block = blockAt(scrolled);
    bool corrected = false;
    for (int y = m_tops.value(block) - scrolled; block < m_blocks.size() && y < column.height();
         y += m_heights[block++]) {
        QTextLayout layout;
        const int height = layOut(block, layout);
        corrected = std::exchange(m_heights[block], height) != height || corrected;
        paintBlock(painter, block, layout, {column.left(), y, column.width(), height});
    }
    if (corrected)
        sumHeights();
}

void NotesPreview::resizeEvent(QResizeEvent *)
{
    guessHeights();
}

void NotesPreview::mousePressEvent(QMouseEvent *event)
{
    const NotesBlock block = m_blocks.value(blockAt(event->position().toPoint().y() + verticalScrollBar()->value()));
    emit placeClicked({block.section, block.group, block.bullet});
}

} // namespace prdesk
