#include "logs/logtextview.h"

#include "domain/tr.h"
#include "kit/desktop.h"
#include "kit/icons.h"
#include "kit/keymap.h"
#include "kit/theme.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QTextLayout>

#include <algorithm>
#include <limits>

namespace prdesk {
namespace {

constexpr int endOfLine = std::numeric_limits<int>::max();
constexpr int errorIconSize = 12;
constexpr int errorMapWidth = 5;

QTextLine layOutLogLine(QTextLayout &layout, const QString &text)
{
    const QFont font = Theme::font(TextRole::Mono);
    QTextOption option;
    option.setWrapMode(QTextOption::NoWrap);
    option.setTextDirection(Qt::LeftToRight);
    option.setTabStopDistance(QFontMetricsF(font).horizontalAdvance(u' ') * 8);
    layout.setText(text);
    layout.setFont(font);
    layout.setTextOption(option);
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    return line;
}

QTextLayout::FormatRange tintedRange(qsizetype start, qsizetype end, Tone tone)
{
    QTextLayout::FormatRange range{.start = int(start), .length = int(end - start)};
    range.format.setBackground(mixColors(Theme::color(ColorRole::Surface), Theme::color(tone), 0.35));
    range.format.setForeground(Theme::color(ColorRole::Text));
    return range;
}

} // namespace

LogTextView::LogTextView(QWidget *parent) : QAbstractScrollArea(parent)
{
    setAccessibleName(Tr::tr("Log"));
    setFrameShape(NoFrame);
    viewport()->setCursor(Qt::IBeamCursor);
    horizontalScrollBar()->setSingleStep(Space::Xxl);
}

void LogTextView::setLog(LogPages *pages)
{
    m_pages = pages;
    connect(m_pages, &LogPages::pageArrived, this, &LogTextView::revealHighlight);
    updateScrollBars();
}

void LogTextView::setErrorLines(const QList<qint64> &lines)
{
    m_errors = lines;
    viewport()->update();
}

void LogTextView::setHighlight(const QString &text)
{
    m_highlight = text;
    viewport()->update();
}

bool LogTextView::isUnmoved() const
{
    return m_caret.line == 0 && topLine() == 1;
}

void LogTextView::goToLine(qint64 line)
{
    line = std::clamp<qint64>(line, 1, m_pages->lineCount());
    if (line < topLine() || line >= topLine() + rowsInSight() * 3 / 4)
        verticalScrollBar()->setValue(int(line - 1 - rowsInSight() / 4));
    moveCaret({line, 0}, false);
    m_revealing = true;
    revealHighlight();
}

void LogTextView::copy()
{
    if (m_caret != m_anchor)
        m_pages->readStretch(std::min(m_caret, m_anchor), std::max(m_caret, m_anchor), copyToClipboard);
    else if (m_caret.line > 0)
        m_pages->readStretch({m_caret.line, 0}, {m_caret.line, endOfLine}, copyToClipboard);
}

int LogTextView::lineHeight() const
{
    return QFontMetrics(Theme::font(TextRole::Mono)).height() + Space::Xs;
}

int LogTextView::gutterWidth() const
{
    const int digits =
        QFontMetrics(Theme::font(TextRole::Mono)).horizontalAdvance(QString::number(m_pages->lineCount()));
    return Space::S + errorIconSize + Space::S + digits + Space::M;
}

int LogTextView::textLeft() const
{
    return gutterWidth() + Space::L - horizontalScrollBar()->value();
}

int LogTextView::rowsInSight() const
{
    return std::max(1, viewport()->height() / lineHeight());
}

qint64 LogTextView::topLine() const
{
    return qint64(verticalScrollBar()->value()) + 1;
}

LogPosition LogTextView::positionAt(const QPoint &point) const
{
    const int row = point.y() < 0 ? -1 : point.y() / lineHeight();
    const qint64 line = std::clamp<qint64>(topLine() + row, 1, m_pages->lineCount());
    QTextLayout layout;
    return {line, layOutLogLine(layout, m_pages->line(line).value_or(QString())).xToCursor(point.x() - textLeft())};
}

void LogTextView::paintEvent(QPaintEvent *)
{
    QPainter painter(viewport());
    painter.setFont(Theme::font(TextRole::Mono));
    painter.fillRect(viewport()->rect(), Theme::color(ColorRole::Surface));
    if (!m_pages)
        return;
    painter.fillRect(0, 0, gutterWidth(), viewport()->height(), Theme::color(ColorRole::Sunken));
    const int widest = m_widest;
    QRect row(0, 0, viewport()->width(), lineHeight());
    for (qint64 line = topLine(); line <= std::min(m_pages->lineCount(), topLine() + rowsInSight()); ++line) {
        paintLine(painter, line, row);
        row.translate(0, row.height());
    }
    paintErrorMap(painter);
    if (m_widest != widest)
        QMetaObject::invokeMethod(this, &LogTextView::updateScrollBars, Qt::QueuedConnection);
}

void LogTextView::paintLine(QPainter &painter, qint64 line, const QRect &row)
{
    const bool error = std::binary_search(m_errors.cbegin(), m_errors.cend(), line);
    const bool current = line == m_caret.line;
    if (current || error)
        painter.fillRect(row, current ? Theme::color(ColorRole::Selection) : Theme::fill(Tone::Bad));
    if (error)
        paintIcon(&painter, QRect(Space::S, row.top(), errorIconSize, row.height()), u"x-circle"_s,
                  Theme::color(Tone::Bad), errorIconSize);
    painter.setPen(Theme::color(current ? ColorRole::Text : ColorRole::TextFaint));
    painter.drawText(QRect(0, row.top(), gutterWidth() - Space::M, row.height()), Qt::AlignRight | Qt::AlignVCenter,
                     QString::number(line));

    const QString text = m_pages->line(line).value_or(QString());
    QList<QTextLayout::FormatRange> ranges;
    for (qsizetype at = 0; !m_highlight.isEmpty() && (at = text.indexOf(m_highlight, at, Qt::CaseInsensitive)) >= 0;
         at += m_highlight.size()) {
        // Each range is painted on its own, so a line of one repeated letter must not have thousands.
        if (ranges.size() < 50)
            ranges << tintedRange(at, at + m_highlight.size(), Tone::Warning);
    }
    if (const auto [from, to] = std::minmax(m_caret, m_anchor); from != to && line >= from.line && line <= to.line) {
        const auto column = [&text](int wanted) { return std::min<qsizetype>(wanted, text.size()); };
        ranges << tintedRange(line == from.line ? column(from.column) : 0,
                              column(line == to.line ? to.column : endOfLine), Tone::Accent);
    }

    QTextLayout layout;
    const QTextLine laidOut = layOutLogLine(layout, text);
    m_widest = std::max(m_widest, int(laidOut.naturalTextWidth()));
    painter.save();
    painter.setClipRect(row.adjusted(gutterWidth(), 0, 0, 0));
    painter.setPen(error ? Theme::color(Tone::Bad)
                         : Theme::color(text.startsWith(u"##[") ? ColorRole::TextMuted : ColorRole::Text));
    layout.draw(&painter, QPointF(textLeft(), row.top() + (row.height() - laidOut.height()) / 2), ranges);
    painter.restore();
}

/// Ticks beside the scroll bar show where in the whole log the errors are.
void LogTextView::paintErrorMap(QPainter &painter) const
{
    const qint64 height = viewport()->height();
    if (m_pages->lineCount() <= rowsInSight() || height == 0)
        return;
    for (auto error = m_errors.cbegin(); error != m_errors.cend();) {
        const qint64 y = (*error - 1) * height / m_pages->lineCount();
        painter.fillRect(viewport()->width() - errorMapWidth, int(y), errorMapWidth, 2, Theme::color(Tone::Bad));
        error = std::lower_bound(error + 1, m_errors.cend(), (y + 2) * m_pages->lineCount() / height);
    }
}

void LogTextView::moveCaret(LogPosition position, bool selecting)
{
    position.line = std::clamp<qint64>(position.line, 1, m_pages->lineCount());
    m_caret = position;
    if (!selecting || m_anchor.line == 0)
        m_anchor = position;
    verticalScrollBar()->setValue(int(std::clamp(topLine(), position.line - rowsInSight() + 1, position.line) - 1));
    viewport()->update();
}

void LogTextView::selectAll()
{
    m_anchor = {1, 0};
    m_caret = {m_pages->lineCount(), endOfLine};
    viewport()->update();
}

/// Scrolls sideways to the match in the current line, once that line has been read.
void LogTextView::revealHighlight()
{
    viewport()->update();
    const std::optional<QString> text = m_revealing ? m_pages->line(m_caret.line) : std::nullopt;
    if (!text)
        return;
    m_revealing = false;
    QTextLayout layout;
    const QTextLine line = layOutLogLine(layout, *text);
    const qsizetype match = text->indexOf(m_highlight, 0, Qt::CaseInsensitive);
    const int end = match < 0 ? 0 : int(line.cursorToX(int(match + m_highlight.size())));
    const int room = viewport()->width() - gutterWidth() - 2 * Space::L;
    m_widest = std::max(m_widest, int(line.naturalTextWidth()));
    updateScrollBars();
    horizontalScrollBar()->setValue(end > room ? end - room / 2 : 0);
}

void LogTextView::updateScrollBars()
{
    if (!m_pages)
        return;
    verticalScrollBar()->setRange(0, int(std::clamp<qint64>(m_pages->lineCount() - rowsInSight(), 0, endOfLine)));
    verticalScrollBar()->setPageStep(rowsInSight());
    horizontalScrollBar()->setRange(0, std::max(0, gutterWidth() + m_widest + 2 * Space::L - viewport()->width()));
    horizontalScrollBar()->setPageStep(viewport()->width());
}

void LogTextView::resizeEvent(QResizeEvent *)
{
    updateScrollBars();
}

void LogTextView::keyPressEvent(QKeyEvent *event)
{
    const bool inSight = m_caret.line >= topLine() && m_caret.line <= topLine() + rowsInSight();
    const qint64 line = inSight ? m_caret.line : topLine();
    const QHash<int, LogPosition> targets{
        {Qt::Key_Up, {line - 1}},
        {Qt::Key_K, {line - 1}},
        {Qt::Key_Down, {line + 1}},
        {Qt::Key_J, {line + 1}},
        {Qt::Key_PageUp, {line - rowsInSight()}},
        {Qt::Key_PageDown, {line + rowsInSight()}},
        {Qt::Key_Home, {1}},
        {Qt::Key_End, {m_pages->lineCount(), endOfLine}},
    };
    const Qt::Key key = standardKey(KeyScope::Log, *event).key();
    if (event == QKeySequence::Copy)
        copy();
    else if (event == QKeySequence::SelectAll)
        selectAll();
    else if (targets.contains(key))
        moveCaret(targets.value(key), event->modifiers().testFlag(Qt::ShiftModifier));
    else
        QAbstractScrollArea::keyPressEvent(event);
}

void LogTextView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        moveCaret(positionAt(event->pos()), event->modifiers().testFlag(Qt::ShiftModifier));
}

void LogTextView::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons().testFlag(Qt::LeftButton))
        moveCaret(positionAt(event->pos()), true);
}

void LogTextView::mouseDoubleClickEvent(QMouseEvent *event)
{
    m_anchor = m_caret = positionAt(event->pos());
    const QString text = m_pages->line(m_caret.line).value_or(QString());
    const auto inWord = [&text](int column) {
        return column >= 0 && column < text.size() && (text[column].isLetterOrNumber() || text[column] == u'_');
    };
    while (inWord(m_anchor.column - 1))
        --m_anchor.column;
    while (inWord(m_caret.column))
        ++m_caret.column;
    viewport()->update();
}

void LogTextView::contextMenuEvent(QContextMenuEvent *event)
{
    if (m_caret == m_anchor && event->reason() == QContextMenuEvent::Mouse)
        moveCaret(positionAt(event->pos()), false);
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(themedIcon(u"copy"_s), m_caret == m_anchor ? Tr::tr("Copy line") : Tr::tr("Copy"),
                    QKeySequence::Copy, this, &LogTextView::copy);
    menu->addAction(Tr::tr("Select all"), QKeySequence::SelectAll, this, &LogTextView::selectAll);
    menu->popup(event->globalPos());
}

} // namespace prdesk
