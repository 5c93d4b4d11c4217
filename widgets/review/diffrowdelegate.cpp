#include "review/diffrowdelegate.h"

#include "domain/tr.h"
#include "kit/icons.h"
#include "kit/labels.h"
#include "review/diffview.h"

#include <QPainter>
#include <QTextLayout>

#include <algorithm>

namespace prdesk {
namespace {

constexpr qsizetype mostColumns = 1000;

int numberColumnWidth()
{
    return 5 * codeColumnWidth() + Space::Xs;
}

int codeLeft()
{
    return 2 * numberColumnWidth() + 3 * codeColumnWidth();
}

/// Hidden characters can make code read otherwise than it compiles, so each shows as a mark.
QString visibleCode(const QString &code)
{
    QString shown = code.left(mostColumns).replace(u'\t', u"    "_s);
    for (QChar &character : shown) {
        if (character.category() == QChar::Other_Control || character.category() == QChar::Other_Format
            || character.category() == QChar::Separator_Line || character.category() == QChar::Separator_Paragraph)
            character = QChar::ReplacementCharacter;
    }
    return code.size() > mostColumns ? shown + u'…' : shown;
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

void paintCode(QPainter *painter, const QRect &rect, const QString &code, CodeScanner scanner)
{
    QList<QTextLayout::FormatRange> colors;
    for (const CodeSpan &span : scanner.scan(code)) {
        QTextCharFormat format;
        format.setForeground(codeColor(span.kind));
        colors.append({int(span.start), int(span.length), format});
    }
    QTextOption option;
    option.setTextDirection(Qt::LeftToRight);
    option.setWrapMode(QTextOption::NoWrap);
    QTextLayout layout(code, painter->font(), painter->device());
    layout.setTextOption(option);
    layout.setFormats(colors);
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    // On a fixed baseline, since a Chinese fallback font is taller and would shift the line.
    const QFontMetrics metrics = painter->fontMetrics();
    const int baseline = rect.top() + (rect.height() - metrics.height()) / 2 + metrics.ascent();
    layout.draw(painter, {qreal(rect.left()), baseline - line.ascent()});
}

void paintDiffLine(QPainter *painter, const QRect &rect, const DiffRow &row)
{
    const DiffLine &line = row.line;
    const bool added = line.kind == DiffLine::Kind::Added;
    const bool changed = added || line.kind == DiffLine::Kind::Removed;
    const bool hunk = line.kind == DiffLine::Kind::Hunk;
    const QColor strong = Theme::color(added ? ColorRole::DiffAddedStrong : ColorRole::DiffRemovedStrong);
    const QRect code = rect.adjusted(codeLeft(), 0, 0, 0);
    painter->setFont(Theme::font(TextRole::Mono));
    if (hunk)
        painter->fillRect(rect, Theme::color(ColorRole::DiffHunk));
    if (changed) {
        painter->fillRect(rect, Theme::color(added ? ColorRole::DiffAdded : ColorRole::DiffRemoved));
        painter->fillRect(QRect(rect.topLeft(), QSize(2 * numberColumnWidth(), rect.height())), strong);
    }
    if (row.marked)
        painter->fillRect(rect.left() + 2 * numberColumnWidth(), rect.top(), 3, rect.height(),
                          Theme::color(Tone::Warning));

    painter->setPen(Theme::color(ColorRole::TextMuted));
    QRect cell(rect.left(), rect.top(), numberColumnWidth() - Space::Xs, rect.height());
    for (const int number : {line.oldNumber, line.newNumber}) {
        if (number > 0)
            painter->drawText(cell, Qt::AlignRight | Qt::AlignVCenter, QString::number(number));
        cell.translate(numberColumnWidth(), 0);
    }
    cell.setWidth(3 * codeColumnWidth());
    if (changed)
        painter->drawText(cell, Qt::AlignCenter, added ? u"+"_s : u"−"_s);
    painter->setPen(Theme::color(hunk ? ColorRole::TextMuted : ColorRole::Text));
    paintCode(painter, code, visibleCode(line.text), row.scanner);
}

void paintFileHeading(QPainter *painter, QRect rect, const DiffRow &row)
{
    painter->fillRect(rect, Theme::color(ColorRole::Sunken));
    for (const int y : {rect.top(), rect.bottom()})
        painter->fillRect(rect.left(), y, rect.width(), 1, Theme::color(ColorRole::Border));
    rect.adjust(Space::L, 0, -Space::L, 0);
    rect.setRight(rect.right() - Space::M - paintText(painter, rect, row.aside, TextRole::Small, {}, Qt::AlignRight));
    rect.setLeft(rect.left() + Space::M + paintText(painter, rect, row.line.text, TextRole::Strong));
    if (row.pill)
        paintPill(painter, rect, *row.pill);
}

void paintCommentRow(QPainter *painter, QRect rect, const DiffRow &row)
{
    rect.setLeft(2 * numberColumnWidth());
    painter->fillRect(rect, Theme::color(ColorRole::Sunken));
    painter->fillRect(QRect(rect.topLeft(), QSize(3, rect.height())), Theme::color(Tone::Warning));
    paintIcon(painter, QRect(rect.left() + Space::Xs, rect.top(), Space::Xl + Space::Xs, rect.height()),
              row.pill ? u"comment"_s : u"reply"_s, Theme::color(ColorRole::TextMuted), Space::L);
    rect.adjust(3 * codeColumnWidth() + Space::Xs, 0, -Space::L, 0);
    if (row.pill) {
        const int width = pillSize(*row.pill).width();
        paintPill(painter, rect.adjusted(rect.width() - width, 0, 0, 0), *row.pill);
        rect.setRight(rect.right() - width - Space::M);
    }
    rect.setLeft(rect.left() + Space::M + paintText(painter, rect, row.aside, TextRole::Strong));
    paintText(painter, rect, row.line.text);
}

} // namespace

int codeColumnWidth()
{
    return QFontMetrics(Theme::font(TextRole::Mono)).horizontalAdvance(u'0');
}

int diffRowWidth(qsizetype columns)
{
    return codeLeft() + int(std::min(columns, mostColumns + 1) + 1) * codeColumnWidth();
}

DiffRowDelegate::DiffRowDelegate(DiffView *view) : QStyledItemDelegate(view), m_view(view) {}

void DiffRowDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const DiffRow &row = m_view->rows()[index.row()];
    // Only code scrolls sideways.
    const QRect fixed(0, option.rect.top(), m_view->viewport()->width(), option.rect.height());
    painter->save();
    if (row.kind == DiffRow::Kind::Line)
        paintDiffLine(painter, option.rect, row);
    else if (row.kind == DiffRow::Kind::File)
        paintFileHeading(painter, fixed, row);
    else if (row.kind == DiffRow::Kind::Comment)
        paintCommentRow(painter, fixed, row);
    else
        paintText(painter, fixed.adjusted(Space::L, 0, 0, 0), row.line.text, TextRole::Small);
    if (option.state & QStyle::State_Selected) {
        QColor wash = Theme::color(Tone::Accent);
        painter->fillRect(QRect(fixed.topLeft(), QSize(3, fixed.height())), wash);
        wash.setAlpha(m_view->hasFocus() ? 44 : 20);
        painter->fillRect(fixed, wash);
    }
    painter->restore();
}

} // namespace prdesk
