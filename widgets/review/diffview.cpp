#include "review/diffview.h"

#include "domain/tr.h"
#include "kit/desktop.h"
#include "kit/icons.h"
#include "kit/labels.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTextLayout>

#include <algorithm>

namespace prdesk {

class DiffRowModel : public QAbstractListModel
{
public:
    using QAbstractListModel::QAbstractListModel;

    const QList<DiffRow> &rows() const { return m_rows; }

    void setRows(QList<DiffRow> rows)
    {
        beginResetModel();
        m_rows = std::move(rows);
        endResetModel();
    }

    int rowCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : int(m_rows.size()); }

    QVariant data(const QModelIndex &index, int role) const override
    {
        return role == Qt::AccessibleTextRole ? QVariant(m_rows[index.row()].line.text) : QVariant();
    }

private:
    QList<DiffRow> m_rows;
};

namespace {

constexpr qsizetype mostColumns = 1000;

int codeColumnWidth()
{
    return QFontMetrics(Theme::font(TextRole::Mono)).horizontalAdvance(u'0');
}

int lineNumberWidth()
{
    return 5 * codeColumnWidth() + Space::Xs;
}

int codeLeft()
{
    return 2 * lineNumberWidth() + 3 * codeColumnWidth();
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

class DiffRowDelegate : public QStyledItemDelegate
{
public:
    explicit DiffRowDelegate(DiffView *view) : QStyledItemDelegate(view), m_view(view) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const DiffRow &row = m_view->rows()[index.row()];
        // Only code scrolls sideways.
        const QRect fixed(0, option.rect.top(), m_view->viewport()->width(), option.rect.height());
        painter->save();
        if (row.kind == DiffRow::Kind::Line)
            paintLine(painter, option.rect, row);
        else if (row.kind == DiffRow::Kind::File)
            paintHeading(painter, fixed, row);
        else if (row.kind == DiffRow::Kind::Comment)
            paintComment(painter, fixed, row);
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

private:
    static void paintLine(QPainter *painter, const QRect &rect, const DiffRow &row)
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
            painter->fillRect(QRect(rect.topLeft(), QSize(2 * lineNumberWidth(), rect.height())), strong);
        }
        if (line.changeLength > 0) {
            const auto reach = [&](qsizetype length) {
                return painter->fontMetrics().horizontalAdvance(visibleCode(line.text.left(length)));
            };
            const int from = reach(line.changeStart);
            painter->fillRect(code.left() + from, rect.top(), reach(line.changeStart + line.changeLength) - from,
                              rect.height(), strong);
        }
        if (row.marked)
            painter->fillRect(rect.left() + 2 * lineNumberWidth(), rect.top(), 3, rect.height(),
                              Theme::color(Tone::Warning));

        painter->setPen(Theme::color(ColorRole::TextMuted));
        QRect cell(rect.left(), rect.top(), lineNumberWidth() - Space::Xs, rect.height());
        for (const int number : {line.oldNumber, line.newNumber}) {
            if (number > 0)
                painter->drawText(cell, Qt::AlignRight | Qt::AlignVCenter, QString::number(number));
            cell.translate(lineNumberWidth(), 0);
        }
        cell.setWidth(3 * codeColumnWidth());
        if (changed)
            painter->drawText(cell, Qt::AlignCenter, added ? u"+"_s : u"−"_s);
        painter->setPen(Theme::color(hunk ? ColorRole::TextMuted : ColorRole::Text));
        paintCode(painter, code, visibleCode(line.text), row.scanner);
    }

    static void paintHeading(QPainter *painter, QRect rect, const DiffRow &row)
    {
        painter->fillRect(rect, Theme::color(ColorRole::Sunken));
        for (const int y : {rect.top(), rect.bottom()})
            painter->fillRect(rect.left(), y, rect.width(), 1, Theme::color(ColorRole::Border));
        rect.adjust(Space::L, 0, -Space::L, 0);
        rect.setRight(rect.right() - Space::M
                      - paintText(painter, rect, row.aside, TextRole::Small, {}, Qt::AlignRight));
        rect.setLeft(rect.left() + Space::M + paintText(painter, rect, row.line.text, TextRole::Strong));
        if (row.pill)
            paintPill(painter, rect, *row.pill);
    }

    static void paintComment(QPainter *painter, QRect rect, const DiffRow &row)
    {
        rect.setLeft(2 * lineNumberWidth());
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

    const DiffView *m_view;
};

} // namespace

DiffView::DiffView(QWidget *parent) : QTableView(parent), m_model(new DiffRowModel(this))
{
    setModel(m_model);
    setItemDelegate(new DiffRowDelegate(this));
    setAccessibleName(Tr::tr("Diff"));
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionMode(ContiguousSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    horizontalHeader()->hide();
    verticalHeader()->hide();
    const int height = std::max(QFontMetrics(Theme::font(TextRole::Mono)).height() + Space::Xs,
                                pillSize({.text = u"x"_s}).height() + Space::Xxs);
    verticalHeader()->setMinimumSectionSize(height);
    verticalHeader()->setDefaultSectionSize(height);
    connect(horizontalScrollBar(), &QScrollBar::valueChanged, viewport(), qOverload<>(&QWidget::update));
}

void DiffView::setRows(DiffRows rows, bool keepPlace)
{
    const int top = verticalScrollBar()->value();
    const int current = currentIndex().row();
    m_longestLine = std::min(rows.longestLine, mostColumns + 1);
    m_model->setRows(std::move(rows.rows));
    fitWidth();
    updateGeometries();
    if (keepPlace && current >= 0)
        setCurrentIndex(m_model->index(current));
    verticalScrollBar()->setValue(keepPlace ? top : 0);
    emit currentRowChanged();
}

const QList<DiffRow> &DiffView::rows() const
{
    return m_model->rows();
}

const DiffRow *DiffView::currentRow() const
{
    return currentIndex().isValid() ? &rows()[currentIndex().row()] : nullptr;
}

void DiffView::goToRow(int row, ScrollHint hint)
{
    selectionModel()->setCurrentIndex(m_model->index(row), QItemSelectionModel::ClearAndSelect);
    scrollTo(currentIndex(), hint);
}

void DiffView::fitToRows()
{
    m_fitted = true;
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::ClickFocus);
    fitWidth();
}

void DiffView::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QTableView::currentChanged(current, previous);
    emit currentRowChanged();
}

void DiffView::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Copy))
        copySelection();
    else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        horizontalScrollBar()->setValue(horizontalScrollBar()->value()
                                        + (event->key() == Qt::Key_Left ? -8 : 8) * codeColumnWidth());
    else
        QTableView::keyPressEvent(event);
}

void DiffView::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    fitWidth();
}

void DiffView::fitWidth()
{
    const int wanted = codeLeft() + int(m_longestLine + 1) * codeColumnWidth();
    setColumnWidth(0, std::max(wanted, viewport()->width()));
    if (m_fitted) {
        const int bar = wanted > viewport()->width() ? horizontalScrollBar()->sizeHint().height() : 0;
        setFixedHeight(int(rows().size()) * verticalHeader()->defaultSectionSize() + bar + 2 * frameWidth());
    }
}

void DiffView::copySelection() const
{
    QModelIndexList selected = selectedIndexes();
    std::sort(selected.begin(), selected.end());
    QStringList lines;
    for (const QModelIndex &index : std::as_const(selected)) {
        if (const DiffRow &row = rows()[index.row()]; row.kind == DiffRow::Kind::Line || selected.size() == 1)
            lines << row.line.text;
    }
    copyToClipboard(lines.join(u'\n'));
}

} // namespace prdesk
